"""A finished game line by line, and playing on from any point of it."""

from sim.app.feature import Feature, Occasion
from sim.app.links import Link
from sim.messages import _
from sim.ui.markup import Html
from sim.ui.widgets import link

REVIEW = "review"
TRY = "try"
WHY = "why"


def why_address(link: Link, step: int) -> str:
    """What follows, with best play, once `step` lines of the link's game are drawn."""
    return link.address(f"{WHY}/{step}")


def _offer(played: Link) -> Html:
    return link(played.address(REVIEW), _("Review"), data_action="review")


FEATURE = Feature(
    __name__,
    routes=(REVIEW, TRY, WHY),
    styles=("styles.css",),
    tour=(
        "#/review/15-AEACAFADBEBCBFBDCDCECFDFDEEFAB",
        "verdicts",
        "verdicts, why",
        "first future",
        "close, #/review/5-ABAFACAEBC/you-first",
        "#/review/14-ACBFADCEAEDEAFDFBCABBECFBDCD/you-second, verdicts, why",
        "close, #/review/14-ABACADAEAFBCBEBDCFBFCDDEEFCE/you-first/vs-streak",
        "#/seven/review/5-ABDEACDGBC, board, verdicts",
        "help",
        "close, #/try/4-ABDEACDF",
        "draw BC",
    ),
    offers={Occasion.AFTER_A_ROUND: _offer},
)
