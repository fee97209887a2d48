"""A look's picture in the shop. It is made of the live board's own nodes, so it cannot differ."""

from functools import cache

from sim.features.shop.screens import SAMPLE
from sim.ui.board import LiveBoard
from sim.ui.drawing import drawing_of
from sim.ui.markup import Html, tag
from sim.ui.shapes import Look, Node, board_nodes, markup_of, stroke

# What makes a board the live one, to a finger, a screen reader or a selector.
_LIVE = {"data-board", "data-line", "data-point", "role", "aria-describedby", "aria-label"}
# The classes of what a board shows at rest, besides its lines. Letters would be too small to read.
_SHOWN = {"board", "ground", "ruling", "motif", "drawing", "highlight", "point", "dot"}
_DRAWING = drawing_of(SAMPLE)
_DRAWN = {key for line in SAMPLE.lines for key in (line, f"core-{line}")}
# Many pictures share a page, so the guides are one node and not fifteen.
_GUIDES = "".join(stroke(_DRAWING.shape, line) for line in _DRAWING.shape.lines)

# It keeps a picture's place.
BLANK = tag("svg.board", viewBox=" ".join(map(str, _DRAWING.shape.view)), aria_hidden="true")


@cache
def picture(look: Look) -> Html:
    nodes = [Node("drawing", "path", {"class": "guide", "d": _GUIDES})]
    nodes += [
        node
        for node in board_nodes(_DRAWING.shape, look)
        if node.key in _DRAWN or node.attributes.get("class") in _SHOWN
    ]
    by_key = {node.key: node.attributes for node in nodes}
    by_key["board"]["aria-hidden"] = "true"
    for (key, name), value in LiveBoard(_DRAWING, look=look).at_rest.items():
        if key in by_key:
            by_key[key][name] = value
    for attributes in by_key.values():
        for name in attributes.keys() & _LIVE:
            del attributes[name]
    return markup_of(nodes)[0]
