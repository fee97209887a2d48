"""Whether the player is getting better: the share of wins kept, as bars from old to new."""

from sim.features.games.saved import CHANCES, KEPT, GameLog
from sim.features.games.statistics import MOST_BARS, Stretch, halves, percent, stretches
from sim.messages import _, ngettext
from sim.ui.dates import short_date
from sim.ui.markup import Html, tag


def progress(log: GameLog) -> Html:
    heading = tag("h2", _("Wins kept"))
    kept, chances = log.total(KEPT), log.total(CHANCES)
    if not chances:
        text = _("Once you have held a winning position, a chart here shows how often you kept it.")
        return tag("section.sheet", heading, tag("p.aside", text))
    meaning = ngettext(
        "You had {count} turn on which a win could be kept or thrown away, and kept {kept}.",
        "You had {count} turns on which a win could be kept or thrown away, and kept {kept}.",
        chances,
        kept=kept,
    )
    both = halves(log.entries)
    overall = tag("b.overall", _as_percent(percent(kept, chances)))
    return tag(
        "section.sheet",
        tag("div.headline", heading, overall),
        tag("p.aside", meaning),
        (_bars(stretches(log.entries, MOST_BARS)), _trend(both)) if both else None,
    )


def _bars(bars: list[Stretch]) -> Html:
    first, last = bars[0].entries[0].result.day, bars[-1].entries[-1].result.day
    days = [tag("span", short_date(day)) for day in dict.fromkeys((first, last))]
    label = _("Share of wins kept, from your oldest listed games to your latest")
    return tag("div.chart", tag("ol", map(_bar, bars), aria_label=label), tag("p.aside", days))


def _bar(stretch: Stretch) -> Html:
    share = stretch.percent_kept
    # The page's policy forbids inline styles, but a shape's height is an attribute.
    filled = tag("rect", y=f"{100 - share}%", width="100%", height="100%")
    return tag("li", _as_percent(share), tag("svg", filled, aria_hidden="true"))


def _trend(both: tuple[Stretch, Stretch]) -> Html:
    before, lately = (_as_percent(half.percent_kept) for half in both)
    text = ngettext(
        "You kept {lately} in your latest game, and {before} in the one before.",
        "You kept {lately} in your latest {count} games, and {before} in the {count} before.",
        len(both[1].entries),
        lately=lately,
        before=before,
    )
    return tag("p", text)


def _as_percent(share: int) -> str:
    return _("{number}%", number=share)
