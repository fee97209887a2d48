"""A finished game line by line, and playing on from any point of it."""

from sim.app.feature import Feature, Occasion
from sim.app.links import GAME, Link
from sim.messages import _
from sim.ui.addresses import Route, segment
from sim.ui.markup import Html
from sim.ui.widgets import link

REVIEW = Route("review", any_rules=True) / GAME
TRY = Route("try", any_rules=True) / GAME
WHY = Route("why", any_rules=True) / segment(int) / GAME  # best play after that many of its lines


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
