"""The page behind the pink tile."""

from sim.app.feature import Occasion
from sim.app.state import State
from sim.app.wallet import WALLET
from sim.engine import Side
from sim.features.classic.prices import LEVELS, Level
from sim.features.classic.rules import TWO_PLAYERS, Menu, level_address, wins_of
from sim.features.classic.saved import PLAYER_STARTS, RECORDS
from sim.features.friends import NEW_GAME
from sim.messages import N_, _, ngettext
from sim.save.profile import Profile
from sim.ui.markup import Html, join, tag
from sim.ui.page import Page
from sim.ui.widgets import COIN, bar, choice, figure, icon, purse

_LOOKS = {
    "easy": (icon("smile"), N_("Makes real blunders")),
    "medium": (icon("glasses"), N_("Careful, but beatable")),
    "hard": (icon("brain"), N_("Perfect, and sets traps")),
}


def page(state: State, screen: Menu) -> Page:
    profile, title = state.profile, _("Sim")
    top = bar(title, extra=purse(profile[WALLET].coins))
    return Page("menu", title, top, join(_computer(profile), _friend(state)))


def _computer(profile: Profile) -> Html:
    if profile[PLAYER_STARTS]:
        starter = _("You draw first in the next round.")
    else:
        starter = _("The computer draws first in the next round.")
    levels = [_level(level, profile) for level in LEVELS.values()]
    return tag(
        "section", tag("h2", _("Play the computer")), tag("p.aside.personal", starter), levels
    )


def _level(level: Level, profile: Profile) -> Html:
    picture, manner = _LOOKS[level.name]
    won, lost = (profile[RECORDS].count(level.name, outcome) for outcome in ("won", "lost"))
    record = tag("small.personal", _("Won {won} · Lost {lost}", won=won, lost=lost))
    pays = ngettext(
        "A win pays {count} coin", "A win pays {count} coins", level.prize, count="{count}"
    )
    figures = tag("span.price", COIN, figure(pays, level.prize)), " ", record
    return choice(level_address(level), picture, _(level.title), _(manner), figures)


def _friend(state: State) -> Html:
    red, blue = (wins_of(side, state.profile) for side in Side)
    record = tag("small.personal", _("Red {red} · Blue {blue}", red=red, blue=blue))
    return tag(
        "section",
        tag("h2", _("More ways to play")),
        tag("p.aside", _("For fun, not for coins.")),
        choice(TWO_PLAYERS, icon("users"), _("Two players"), _("On this device"), record),
        choice(NEW_GAME, icon("send"), _("Play by link"), _("One line in each message"), None),
        state.features.offers(Occasion.EXPLORING),
    )
