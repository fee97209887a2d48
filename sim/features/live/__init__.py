"""Playing a friend on another device, through the site's broker."""

from sim.app.feature import Feature
from sim.features.live.saved import LIVE_PLAY
from sim.ui.addresses import Route, optional, segment

LIVE = Route("live", any_rules=True) / optional(segment(str))  # an invitation's code

FEATURE = Feature(
    __name__,
    routes=(LIVE,),
    sections=(LIVE_PLAY,),
    styles=("styles.css",),
    tour=("#/live", "#/live/0123456789abcdefghjkmnpqrs"),
)
