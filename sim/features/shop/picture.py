"""A look's picture in the shop."""

from dataclasses import replace
from functools import cache

from sim.features.shop.screens import SAMPLE
from sim.ui.drawing import drawing_of
from sim.ui.markup import Html, tag
from sim.ui.portrait import portrait
from sim.ui.shapes import Look

_DRAWING = replace(drawing_of(SAMPLE), latest="")

# It keeps a picture's place.
BLANK = tag("svg.board", viewBox=" ".join(map(str, _DRAWING.shape.view)), aria_hidden="true")


@cache
def picture(look: Look) -> Html:
    return portrait(_DRAWING, look, is_thumbnail=True)
