"""The cards that cover the page, the help that screens share, and the notices."""

from sim.play.screen import Notice
from sim.view.markup import NOTHING, Content, Html, join, tag
from sim.view.page import Card
from sim.view.widgets import button, card, icon, link, row

IDEA = (
    "Take turns joining two points. Whoever closes a triangle in their own colour loses. "
    "Only triangles with all three corners on the points count."
)
DRAWING = "Tap one point and then another, or slide from one to the other."
KINDS = (
    "A free line is shared (safe for both), one side's reserve (safe for it alone), "
    "or dead (safe for neither)."
)


def modal_card(name: str, title: str, body: Content, actions: Html) -> Card:
    scroll = tag("div.scroll", body, tabindex=0, role="group", aria_labelledby="modal-title")
    return Card(name, card("modal", title, scroll, actions))


def help_card(title: str, *contents: Content) -> Card:
    actions = row(link("#/help", "Full guide"), button("close", "Got it", look="primary"))
    return modal_card("help", title, contents, actions)


def notice_strip(notices: tuple[Notice, ...]) -> Html:
    if not notices:
        return NOTHING
    return tag(
        "div.notice",
        tag("p", " ".join(notice.text for notice in notices), data_notice=""),
        button("dismiss", icon("x"), look="round", aria_label="Dismiss"),
    )


def paragraphs(*texts: str) -> Html:
    return join(tag("p", text) for text in texts)


def rings() -> Html:
    return tag(
        "ul.rings",
        tag("li", tag("span.sample.safe"), "A solid ring: that line is safe."),
        tag("li", tag("span.sample.danger"), "A red dashed ring with a cross: that line loses."),
    )


def how_to_play() -> Card:
    second = "With perfect play the second player wins, so Hard can be beaten only when it starts."
    return help_card("How to play", paragraphs(IDEA, DRAWING), rings(), paragraphs(second))
