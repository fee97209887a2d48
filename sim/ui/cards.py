"""The cards that cover the page or end a round, and the help that screens share."""

from sim.engine import FIVE, SIX, Rules
from sim.messages import N_, _
from sim.ui.actions import Do
from sim.ui.addresses import GUIDE
from sim.ui.demonstration import demonstration
from sim.ui.markup import Content, Html, join, tag
from sim.ui.page import Card
from sim.ui.widgets import button, link, paragraphs, row
from sim.ui.words import sentences

RULE = N_("Take turns joining two points: whoever closes a triangle in their own colour loses.")
CORNERS = N_("Only triangles with all three corners on the points count.")
DRAWING = N_("Tap one point and then another, or slide from one to the other.")
_DEMONSTRATION = N_(
    "Three pictures show it: a finger draws a red line; a triangle of red and blue lines does no "
    "harm; a triangle of three red lines loses for red."
)
KINDS = N_(
    "A free line is shared (safe for both), one side's reserve (safe for it alone), "
    "or dead (safe for neither)."
)


def result_card(
    title: str, *contents: Content, again: str, also: Content, again_look: str = "primary"
) -> Html:
    return _card("result", title, *contents, row(also, button(Do.AGAIN, again, look=again_look)))


def show_the_result() -> Html:
    """Stands in for a result card that was put away."""
    return row(button(Do.RESULT, _("Show the result"), look="primary"))


def modal_card(name: str, title: str, body: Content, actions: Html) -> Card:
    scroll = tag("div.scroll", body, tabindex=0, role="group", aria_labelledby="modal-title")
    return Card(name, _card("modal", title, scroll, actions))


def help_card(title: str, *contents: Content) -> Card:
    guide = link(GUIDE.address(), _("Full guide"))
    close = button(Do.CLOSE, _("Got it"), look="primary")
    return modal_card("help", title, contents, row(guide, close))


def rings() -> Html:
    return tag(
        "ul.rings",
        tag("li", tag("span.sample.safe"), _("A solid ring: that line is safe.")),
        tag("li", tag("span.sample.danger"), _("A red dashed ring with a cross: that line loses.")),
    )


def the_rule() -> Html:
    return join(tag("p.rule", _(RULE)), demonstration())


def basics() -> Html:
    """The rule and its pictures, which are told to the ear too; then how to draw, and the rings."""
    described = tag("p.unseen", sentences(_(_DEMONSTRATION), _(CORNERS)))
    return join(the_rule(), described, paragraphs(_(DRAWING)), rings())


def how_to_play(rules: Rules = SIX) -> Card:
    if rules == FIVE:
        draw = _("On five points perfect play ends in a draw, and Hard never loses.")
        return help_card(_("How to play"), basics(), paragraphs(draw))
    second = _(
        "With perfect play the second player wins, so Hard can be beaten only when it starts."
    )
    return help_card(_("How to play"), basics(), paragraphs(second))


def _card(name: str, title: str, *contents: Content) -> Html:
    return join(tag("h2", title, id=f"{name}-title", tabindex=-1), *contents)
