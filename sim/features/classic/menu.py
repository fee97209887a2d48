"""The page behind the pink tile."""

from sim.app.feature import Occasion
from sim.app.links import Link
from sim.app.state import State
from sim.app.wallet import WALLET
from sim.engine import FIVE, SEVEN, SIX, Game, Rules, Side
from sim.features.classic import PLAY
from sim.features.classic.prices import LEVELS, Level
from sim.features.classic.saved import PLAYER_STARTS, RECORDS, Records
from sim.features.classic.screens import TWO, Menu, wins_of
from sim.messages import N_, _, ngettext
from sim.rounds.faces import LEVEL_DOODLES, face
from sim.save.profile import Profile
from sim.ui.addresses import MENU
from sim.ui.drawing import Drawing
from sim.ui.geometry import polygon
from sim.ui.markup import Html, flag, join, tag
from sim.ui.page import Page
from sim.ui.still import still
from sim.ui.widgets import COIN, bar, choice, figure, icon, link, purse, row

_MANNERS = {
    "easy": N_("Makes real blunders"),
    "medium": N_("Careful, but beatable"),
    "hard": N_("Perfect, and sets traps"),
}


_BOARDS = {
    FIVE: N_("On five points, perfect play ends in a draw."),
    SIX: "",
    SEVEN: N_("On seven points, no simple rules to win by are known."),
}


def page(state: State, menu: Menu) -> Page:
    title = _("Sim")
    top = bar(title, extra=purse(state.profile[WALLET].coins))
    rules = menu.rules
    content = _boards(rules), _computer(state.profile, rules), _others(state, rules)
    return Page("menu", title, top, join(content))


def _boards(chosen: Rules) -> Html:
    boards = [
        link(
            MENU.address(rules=rules),
            still(Drawing(polygon(rules.points))),
            ngettext("{count} point", "{count} points", rules.points),
            aria_current=flag(rules == chosen),
        )
        for rules in _BOARDS
    ]
    note = tag("p.aside", _(_BOARDS[chosen])) if _BOARDS[chosen] else None
    return tag("nav.boards", row(boards), note, aria_label=_("Board"))


def _computer(profile: Profile, rules: Rules) -> Html:
    if profile[PLAYER_STARTS]:
        starter = _("You draw first in the next round.")
    else:
        starter = _("The computer draws first in the next round.")
    levels = [_level(level, profile[RECORDS[rules]], rules) for level in LEVELS.values()]
    return tag(
        "section", tag("h2", _("Play the computer")), tag("p.aside.personal", starter), levels
    )


def _level(level: Level, records: Records, rules: Rules) -> Html:
    picture, manner = face(LEVEL_DOODLES[level.name]), _MANNERS[level.name]
    won, lost = (records.count(level.name, outcome) for outcome in ("won", "lost"))
    record = _record(_("Won {won} · Lost {lost}", won=won, lost=lost), records, level.name)
    pays = ngettext(
        "A win pays {count} coin", "A win pays {count} coins", level.prize, count="{count}"
    )
    figures = tag("span.price", COIN, figure(pays, level.prize)), " ", record
    return choice(
        PLAY.address(level.name, rules=rules), picture, _(level.title), _(manner), figures
    )


def _others(state: State, rules: Rules) -> Html:
    records = state.profile[RECORDS[rules]]
    red, blue = (wins_of(side, records) for side in Side)
    record = _record(_("Red {red} · Blue {blue}", red=red, blue=blue), records, "two_players")
    two = PLAY.address(TWO, rules=rules)
    return tag(
        "section",
        tag("h2", _("More ways to play")),
        tag("p.aside", _("For fun, not for coins.")),
        choice(two, icon("users"), _("Two players"), _("On this device"), record),
        state.features.offers(Occasion.EXPLORING, Link(Game(rules=rules))),
    )


def _record(wins: str, records: Records, name: str) -> Html:
    draws = records.counts.get((name, "drawn"))
    drawn = (" ", tag("small.personal", _("Draws: {count}", count=draws))) if draws else None
    return join(tag("small.personal", wins), drawn)
