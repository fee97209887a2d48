"""Preferences, and exporting, importing or resetting the save."""

from sim.app.feature import Feature
from sim.app.state import State
from sim.messages import _
from sim.ui.addresses import SETTINGS
from sim.ui.page import Tile
from sim.ui.widgets import icon


def _tile(state: State) -> Tile:
    return Tile(2, 2, SETTINGS, _("Settings"), icon("settings"), _("And backups"))


FEATURE = Feature(
    __name__,
    routes=(SETTINGS,),
    tiles=(_tile,),
    styles=("styles.css",),
    tour=("#/settings", "import", "confirm, notice", "reset", "close, undo"),
)
