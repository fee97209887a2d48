"""The Sim menu, rounds against the computer for coins, and two players on one device."""

from functools import cache

from sim.app.feature import Feature
from sim.app.state import State
from sim.engine import Game
from sim.features.classic.saved import BOARD, PLAYER_STARTS, RECORDS, total
from sim.messages import _, ngettext
from sim.ui.addresses import MENU, Route, segment
from sim.ui.drawing import drawing_of
from sim.ui.markup import Html
from sim.ui.page import Tile
from sim.ui.still import still

PLAY = Route("play", any_rules=True) / segment(str)  # a level's name, or "two"


def _tile(state: State) -> Tile:
    wins = total("won", state.profile)
    progress = ngettext("{count} win", "{count} wins", wins) if wins else _("Tap to play")
    menu = MENU.address(rules=state.profile[BOARD])
    return Tile(1, 1, menu, _("Sim"), _emblem(), progress)


@cache
def _emblem() -> Html:
    return still(drawing_of(Game.parse("AC BD CE BF AF DE")), look="emblem")


FEATURE = Feature(
    __name__,
    routes=(MENU, PLAY),
    tiles=(_tile,),
    sections=(*RECORDS.values(), PLAYER_STARTS, BOARD),
    styles=("styles.css",),
    tour=(
        "#/sim",
        "#/play/two, draw AB DE AC DF BC",
        "#/play/hard",
        "help",
        "close, hint, tap A",
        "tap A, lose",
        "again, win",
        "#/five/sim",
        "#/five/play/two, draw AB AC BC CE CD BE DE BD AE AD",
        "#/seven/play/two, board, draw AB CG, tap D",
        "#/squares/play/two, board, help",
        "close, draw BF AD BE AB CE DE, tap C",
        "#/several/play/two, board, draw AB CD",
    ),
    prerendered=(MENU,),
)
