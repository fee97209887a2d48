"""A game, a puzzle or a trophy, laid out on the player's paper to be shared as a picture."""

from sim.messages import _
from sim.ui.drawing import Drawing
from sim.ui.geometry import Box
from sim.ui.markup import Html, tag
from sim.ui.page import Poster
from sim.ui.portrait import portrait
from sim.ui.shapes import PLAIN, Look, sheet

WIDTH, HEIGHT = 360, 450  # as in poster.css


def laid_out(poster: Poster, look: Look) -> Html:
    title, caption, subject = poster
    lettering = tag(
        "svg",
        tag("text.title", _("{title} · Sim", title=title), x=WIDTH // 2, y=52),
        tag("text", caption, x=WIDTH // 2, y=HEIGHT - 30),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
    )
    return tag(
        "div.poster",
        sheet(Box(-140, -175, 280, 350), look),
        tag("div", portrait(subject, look) if isinstance(subject, Drawing) else subject),
        lettering,
        data_look=None if look is PLAIN else look.name,
    )
