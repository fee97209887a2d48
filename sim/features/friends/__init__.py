"""Playing friends by sending addresses back and forth, and the list of those games."""

from sim.app.feature import Feature
from sim.app.links import GAME, LinkError
from sim.app.state import State
from sim.engine import SIX, Rules
from sim.features.friends.saved import MATCHES, SENT
from sim.messages import _, ngettext
from sim.ui.addresses import Route, optional
from sim.ui.page import Tile
from sim.ui.widgets import icon

LINK = Route("link", any_rules=True) / optional(GAME)
FRIENDS = Route("friends")


def new_game(rules: Rules = SIX) -> str:
    return LINK.address(None, rules=rules)


def _tile(state: State) -> Tile:
    going = sum(not match.game.is_over for match in state.profile[MATCHES])
    progress = ngettext("{count} in play", "{count} in play", going) if going else _("Invite one")
    return Tile(2, 0, FRIENDS.address(), _("Friends"), icon("send"), progress)


FEATURE = Feature(
    __name__,
    routes=(LINK, FRIENDS),
    errors=(LinkError,),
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
