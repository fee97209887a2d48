from sim.app.state import State
from sim.engine import Side
from sim.modes.streak import Streak, run_to_save
from sim.player.hall_of_fame import PLACES
from sim.view.cards import DRAWING, IDEA, KINDS, help_card, paragraphs, rings
from sim.view.markup import Html, tag
from sim.view.page import Card, Page, Tile
from sim.view.round import how_it_ended, result_card, review_link, round_page, seats
from sim.view.saving import name_form
from sim.view.widgets import icon
from sim.view.words import names_for

_NAMES = names_for(Side.FIRST, "AI")


def page(state: State, mode: Streak) -> Page:
    best = state.profile.best
    scores = tag(
        "p.scores",
        tag("span", tag("small", "Score "), tag("b", mode.score, data_value="score")),
        " ",
        tag(
            "span",
            tag("small", "Best "),
            tag("b", "-" if best is None else best, data_value="best"),
        ),
    )
    return round_page(
        state,
        mode,
        title="Streak",
        names=_NAMES,
        status=seats(mode, _NAMES, counters=True, names_colours=False),
        result=lambda: _result(state, mode),
        beside_title=scores,
    )._replace(name="round streak", theme="dark")


def tile(state: State) -> Tile:
    run, best = state.profile.run, state.profile.best
    if run and (run.score or run.game.lines) and not run.has_ended:
        progress = f"Score {run.score}"
    else:
        progress = "No run yet" if best is None else f"Best {best}"
    return Tile(1, "#/streak", "Streak", icon("flame"), progress)


def how_to() -> Card:
    return help_card(
        "How Streak works",
        paragraphs(
            "Beat the AI as often as you can. It makes fewer loose moves after each of your wins, "
            "and one loss ends the run. You draw first, in orange.",
            f"{IDEA} {DRAWING}",
        ),
        rings(),
        tag("h3", "Tips"),
        paragraphs(
            "The counters beside You and AI show each side's safe lines. Whoever runs out first "
            "loses, so watch both: a good line lowers the AI's count as well as yours.",
            "Open with three lines that share no point. They forbid nothing.",
            f"{KINDS} Spend shared lines first.",
        ),
        tag("h3", "History"),
        paragraphs(
            "Gustavus Simmons published Sim in 1969. Ramsey theory shows that it cannot be drawn, "
            "and computer searches in the 1970s gave the win to the second player."
        ),
    )


def _result(state: State, mode: Streak) -> Html:
    review = review_link(mode, Side.FIRST)
    if mode.round.is_won:
        text = tag("p", f"{how_it_ended(state, mode, 'AI')} It will be sharper in the next game.")
        return result_card(f"You win! Score {mode.score}", text, again="Next game", also=review)
    title = f"Run over. Score {mode.score}"
    if not run_to_save(state.profile):
        return result_card(title, _standing(state), again="New run", also=review)
    save, again = ("primary", "plain") if mode.score else ("plain", "primary")
    form = name_form(state, look=save)
    return result_card(title, form, again="New run", also=review, again_look=again)


def _standing(state: State) -> Html:
    profile, fame = state.profile, tag("a", "Hall of Fame", href="#/fame")
    rank = profile.run and profile.fame.rank_of(profile.run)
    if not rank:
        return tag("p.saving", f"This run does not make the best {PLACES} in the ", fame, ".")
    if state.store.is_behind:
        ending = " for now, but this browser could not store it."
        return tag("p.saving", f"It is number {rank} in the ", fame, ending, role="status")
    return tag("p.saving", f"Saved as number {rank} in the ", fame, ".", role="status")
