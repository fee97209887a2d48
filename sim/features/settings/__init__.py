"""Preferences, and exporting, importing or resetting the save."""

from sim.app.feature import Feature
from sim.ui.addresses import SETTINGS

FEATURE = Feature(
    __name__,
    routes=(SETTINGS,),
    styles=("styles.css",),
    tour=("#/settings", "import", "confirm, notice", "reset", "close, undo", "by-text"),
)
