"""Playing friends by sending addresses back and forth, and the list of those games."""

from sim.app.feature import Feature
from sim.app.state import State
from sim.features.friends.saved import MATCHES, SENT
from sim.messages import _, ngettext
from sim.ui.addresses import BROKEN, USUAL_POINTS, address_of
from sim.ui.page import Tile
from sim.ui.widgets import icon

LINK = "link"
FRIENDS = "friends"


def new_game(points: int = USUAL_POINTS) -> str:
    return address_of(LINK, points=points)


def _tile(state: State) -> Tile:
    going = sum(not match.game.is_over for match in state.profile[MATCHES])
    progress = ngettext("{count} in play", "{count} in play", going) if going else _("Play by link")
    return Tile(2, 0, FRIENDS, _("Friends"), icon("send"), progress)


FEATURE = Feature(
    __name__,
    routes=(LINK, FRIENDS, BROKEN),
    tiles=(_tile,),
    sections=(MATCHES, SENT),
    styles=("styles.css",),
    tour=(
        "#/link/3-AB",
        "#/link/1-AF/game-a",
        "help",
        "close, draw CD",
        "#/link/1-AF/game-a",
        "#/link/4-ABCDACDF/game-b, draw BC",
        "#/link/14-ABACADAEAFBCBEBDCFBFCDDEEFCE",
        "#/friends",
        "first rename",
        "close, first drop, confirm",
    ),
)
