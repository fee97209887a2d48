"""The board draws what it is given, on any number of points."""

import math

import pytest
from selectolax.lexbor import LexborHTMLParser

from sim.engine import Kind, Side
from sim.ui.board import LiveBoard, board_attributes
from sim.ui.drawing import Badge, Drawing
from sim.ui.geometry import polygon
from sim.ui.gesture import Gesture
from sim.ui.shapes import board_nodes, sign_nodes
from sim.ui.still import still

SIZES = pytest.mark.parametrize("size", [5, 6, 7, 9])


def no_game(size):
    """A triangle of each colour and an uneven count of lines, as no game could have."""
    owners = dict.fromkeys(["AB", "AC", "BC", "AE"], Side.FIRST)
    owners |= dict.fromkeys(["CD", "CE", "DE"], Side.SECOND)
    triangles = {"ABC": Side.FIRST, "CDE": Side.SECOND}
    marks = {"AD": "better", "B": "hint"}
    return Drawing(polygon(size), owners, "AE", triangles, marks, {"BD": Badge(Kind.DEAD)})


@SIZES
def test_the_live_board_shows_owners_marks_and_triangles(size):
    drawing = no_game(size)
    attributes = board_attributes(LiveBoard(drawing), Gesture())

    def all_with(name):
        return {key: value for (key, each), value in attributes.items() if each == name}

    assert all_with("data-owner") == drawing.owners
    losing = dict.fromkeys(["AB", "AC", "BC", "CD", "CE", "DE"], "losing")
    assert all_with("data-mark") == losing | {"AE": "latest", "AD": "better", "B": "hint"}
    assert set(all_with("data-side").values()) == set(Side)
    keys = [f"{sign}-{line}" for line in drawing.shape.lines for sign in ("kind", "number")]
    signs = [node for key in keys for node in sign_nodes(drawing.shape, key)]
    nodes = [*board_nodes(drawing.shape), *signs]
    assert {key for key, _name in attributes} <= {node.key for node in nodes}
    assert sum("data-line" in node.attributes for node in nodes) == math.comb(size, 2)


@SIZES
def test_a_still_picture_shows_the_same_and_answers_to_no_selector_of_the_live_one(size):
    html = still(no_game(size), label="A colouring")
    picture = LexborHTMLParser(html)

    def strokes_in(selector):
        return sum(path.attrs["d"].count("M") for path in picture.css(selector))

    selectors = ".first:not(.filled)", ".free", ".filled", ".losing", ".better"
    counts = [len(picture.css("circle")), *map(strokes_in, selectors)]
    assert counts == [size, 4, math.comb(size, 2) - 7, 2, 6, 1]
    assert strokes_in(".second + .core") == strokes_in(".core") == 3
    assert ("data-" in html, picture.css_first("svg").attrs["role"]) == (False, "img")


@SIZES
def test_every_point_is_in_view_and_can_be_slid_to(size):
    shape = polygon(size)
    for point in shape.points[1:]:
        spot = shape.spots[point]
        assert max(abs(spot.x) - shape.view.width / 2, abs(spot.y) - shape.view.height / 2) < -28
        gesture, _line = Gesture().follow("down", shape.spots["A"], shape, ())
        assert gesture.follow("up", spot, shape, ())[1] == f"A{point}"
    assert shape.point_at(shape.spots["A"].towards(shape.spots["B"], 0.5)) is None
