"""The home screen, with every feature's tiles."""

from sim.app.feature import Feature
from sim.ui.addresses import HOME, UNKNOWN

FEATURE = Feature(
    __name__, routes=(HOME, UNKNOWN), styles=("styles.css",), tour=("#/",), prerendered=(HOME,)
)
