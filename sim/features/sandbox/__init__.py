"""A free board: draw for both sides, or colour lines in any order."""

from sim.app.feature import Feature, Occasion
from sim.app.links import GAME, Link
from sim.messages import _
from sim.ui.addresses import Route, optional
from sim.ui.markup import Html
from sim.ui.widgets import choice, icon, link

SANDBOX = Route("sandbox", any_rules=True) / optional(GAME)


def _at_a_position(shown: Link) -> Html:
    address = Link(shown.game.up_to(shown.start), source=shown.source).address(SANDBOX)
    return link(address, _("Sandbox"))


def _in_a_list(board: Link) -> Html:
    address, note = SANDBOX.address(None, rules=board.game.rules), _("Try anything on a free board")
    return choice(address, icon("pencil-ruler"), _("Sandbox"), note, None)


FEATURE = Feature(
    __name__,
    routes=(SANDBOX,),
    styles=("styles.css",),
    tour=(
        "#/sandbox/6-AEACAFADBEBC, earlier, draw DF, verdicts",
        "play-on",
        "close, qr",
        "close, help",
        "close, #/sandbox/colours-rroboroboobrbob",
    ),
    offers={
        Occasion.AT_A_POSITION: _at_a_position,
        Occasion.EXPLORING: _in_a_list,
    },
)
