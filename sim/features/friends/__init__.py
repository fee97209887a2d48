"""Playing a friend by sending addresses back and forth."""

from sim.app.feature import Feature
from sim.app.state import State
from sim.messages import _
from sim.ui.addresses import BROKEN, USUAL_POINTS, address_of
from sim.ui.page import Tile
from sim.ui.widgets import icon

LINK = "link"


def new_game(points: int = USUAL_POINTS) -> str:
    return address_of(LINK, points=points)


def _tile(state: State) -> Tile:
    return Tile(2, 0, LINK, _("By link"), icon("send"), _("Play a friend"))


FEATURE = Feature(
    __name__,
    routes=(LINK, BROKEN),
    tiles=(_tile,),
    styles=("styles.css",),
    tour=("#/link/3-AB", "#/link/4-ABDEACDF", "help", "close, draw BC"),
)
