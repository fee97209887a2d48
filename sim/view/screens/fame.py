from sim.app.state import State
from sim.modes.streak import Fame, run_to_save
from sim.player.hall_of_fame import HallOfFame
from sim.view.markup import Html, flag, join, tag
from sim.view.page import Page, Tile
from sim.view.saving import name_form
from sim.view.widgets import bar, icon, link, row
from sim.view.words import count_of


def page(state: State, screen: Fame) -> Page:
    fame = state.profile.fame
    empty = tag("div.empty", icon("trophy"), tag("p", "Finish a Streak run and save it here."))
    offer = _offer(state)
    play = row(link("#/streak", "Play Streak", look="plain" if offer else "primary"))
    unstored = "This browser is not storing changes just now, so new entries may not last."
    warning = tag("p.warning", unstored) if state.store.is_behind and fame.entries else None
    content = join(offer, warning, _table(fame) if fame.entries else None if offer else empty, play)
    return Page("fame", "Hall of Fame", bar("Hall of Fame"), content)


def tile(state: State) -> Tile:
    runs = count_of(len(state.profile.fame.entries), "run")
    return Tile(1, "#/fame", "Hall of Fame", icon("trophy"), runs)


def _offer(state: State) -> Html | None:
    run = run_to_save(state.profile)
    if run is None:
        return None
    text = f"Your last run scored {run.score}. You can save it until your next run ends."
    return tag("section.sheet", tag("p", text), name_form(state))


def _table(fame: HallOfFame) -> Html:
    head = tag("tr", [tag("th", name, scope="col") for name in ("Rank", "Name", "Score", "Date")])
    rows = [
        tag(
            "tr",
            tag("td", rank),
            tag("td", tag("bdi", entry.name)),
            tag("td", entry.score),
            tag("td", f"{entry.day}"),
            aria_current=flag(entry.seed == fame.last_seed),
        )
        for rank, entry in enumerate(fame.entries, start=1)
    ]
    return tag("table.sheet", tag("thead", head), tag("tbody", rows), aria_label="Best runs")
