"""The home screen, with every feature's tiles."""

from sim.app.feature import Feature
from sim.ui.addresses import HOME, UnknownAddressError

FEATURE = Feature(
    __name__,
    routes=(HOME,),
    errors=(UnknownAddressError,),
    styles=("styles.css",),
    tour=("#/",),
    prerendered=(HOME,),
)
