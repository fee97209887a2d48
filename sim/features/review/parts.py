"""What the pages of a review and of its Why? share."""

from sim.engine import Side, leader
from sim.features.review.screens import Review
from sim.messages import _
from sim.ui.markup import Html
from sim.ui.page import Page
from sim.ui.shapes import PLAIN
from sim.ui.widgets import link


def in_its_colours(page: Page, review: Review) -> Page:
    """A bought look would draw Streak's orange in its own red."""
    return page._replace(name=f"{page.name} orange", look=PLAIN) if review.is_from_streak else page


def retry_button(review: Review, look: str = "primary") -> Html:
    retry = None if review.link.source else review.retry
    if not review.link.source and leader(retry.game if retry else review.shown.up_to(0)) is None:
        label = _("Try for a draw")
    elif review.link.source or (retry and retry.player is review.link.player):
        label = _("Try again")
    elif retry and retry.player:
        label = _("Try it as {colour}", colour=review.voice.colour(retry.player))
    elif leader(review.shown.up_to(0)) is Side.FIRST:
        label = _("Try it as {colour}", colour=review.voice.colour(Side.FIRST))
    else:
        label = _("Try going second")
    return link(review.retry_address, label, look=look, data_action="retry")
