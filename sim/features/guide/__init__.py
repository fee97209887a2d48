"""The long help: the levels, the prices, tips, and what is saved."""

from sim.app.feature import Feature
from sim.app.state import State
from sim.messages import _
from sim.ui.addresses import GUIDE
from sim.ui.page import Tile
from sim.ui.widgets import icon


def _tile(state: State) -> Tile:
    return Tile(2, 1, GUIDE, _("Guide"), icon("book-open"), _("Rules and tips"))


FEATURE = Feature(__name__, routes=(GUIDE,), tiles=(_tile,), tour=("#/help",), prerendered=(GUIDE,))
