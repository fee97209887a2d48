"""The page behind the pink tile."""

from sim.app.feature import Occasion
from sim.app.links import Link
from sim.app.state import State
from sim.app.wallet import WALLET
from sim.engine import Game, Side
from sim.features.classic.prices import LEVELS, Level
from sim.features.classic.rules import Menu, level_address, two_players_address, wins_of
from sim.features.classic.saved import PLAYER_STARTS, RECORDS, Records
from sim.features.friends import new_game
from sim.messages import N_, _, ngettext
from sim.save.profile import Profile
from sim.ui.addresses import MENU, address_of
from sim.ui.drawing import Drawing
from sim.ui.geometry import polygon
from sim.ui.markup import Html, flag, join, tag
from sim.ui.page import Page
from sim.ui.still import still
from sim.ui.widgets import COIN, bar, choice, figure, icon, link, purse, row

_LOOKS = {
    "easy": (icon("smile"), N_("Makes real blunders")),
    "medium": (icon("glasses"), N_("Careful, but beatable")),
    "hard": (icon("brain"), N_("Perfect, and sets traps")),
}


_BOARDS = {
    5: N_("On five points, perfect play ends in a draw."),
    6: "",
    7: N_("On seven points, no simple rules to win by are known."),
}


def page(state: State, menu: Menu) -> Page:
    title = _("Sim")
    top = bar(title, extra=purse(state.profile[WALLET].coins))
    content = (
        _boards(menu.points),
        _computer(state.profile, menu.points),
        _others(state, menu.points),
    )
    return Page("menu", title, top, join(content))


def _boards(chosen: int) -> Html:
    boards = [
        link(
            address_of(MENU, points=points),
            still(Drawing(polygon(points))),
            ngettext("{count} point", "{count} points", points),
            aria_current=flag(points == chosen),
        )
        for points in _BOARDS
    ]
    note = tag("p.aside", _(_BOARDS[chosen])) if _BOARDS[chosen] else None
    return tag("nav.boards", row(boards), note, aria_label=_("Board"))


def _computer(profile: Profile, points: int) -> Html:
    if profile[PLAYER_STARTS]:
        starter = _("You draw first in the next round.")
    else:
        starter = _("The computer draws first in the next round.")
    levels = [_level(level, profile[RECORDS[points]], points) for level in LEVELS.values()]
    return tag(
        "section", tag("h2", _("Play the computer")), tag("p.aside.personal", starter), levels
    )


def _level(level: Level, records: Records, points: int) -> Html:
    picture, manner = _LOOKS[level.name]
    won, lost = (records.count(level.name, outcome) for outcome in ("won", "lost"))
    record = _record(_("Won {won} · Lost {lost}", won=won, lost=lost), records, level.name)
    pays = ngettext(
        "A win pays {count} coin", "A win pays {count} coins", level.prize, count="{count}"
    )
    figures = tag("span.price", COIN, figure(pays, level.prize)), " ", record
    return choice(level_address(level, points), picture, _(level.title), _(manner), figures)


def _others(state: State, points: int) -> Html:
    records = state.profile[RECORDS[points]]
    red, blue = (wins_of(side, records) for side in Side)
    record = _record(_("Red {red} · Blue {blue}", red=red, blue=blue), records, "two_players")
    return tag(
        "section",
        tag("h2", _("More ways to play")),
        tag("p.aside", _("For fun, not for coins.")),
        choice(
            two_players_address(points),
            icon("users"),
            _("Two players"),
            _("On this device"),
            record,
        ),
        choice(
            new_game(points), icon("send"), _("Play by link"), _("One turn in each message"), None
        ),
        state.features.offers(Occasion.EXPLORING, Link(Game(points=points))),
    )


def _record(wins: str, records: Records, name: str) -> Html:
    draws = records.counts.get((name, "drawn"))
    drawn = (" ", tag("small.personal", _("Draws: {count}", count=draws))) if draws else None
    return join(tag("small.personal", wins), drawn)
