"""The board's SVG nodes, which are made once, and the outlines that go in them."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sim.engine import LINES, POINTS, Line, Point
from sim.engine.board import Triangle
from sim.play.geometry import SPOTS, VIEW, Spot

# The strokes of the glow under the second side's latest line: each one's width and opacity.
GLOW = {"glow-1": (21, 0.05), "glow-2": (16, 0.08), "glow-3": (12, 0.16), "glow-4": (8.5, 0.7)}


class Node(NamedTuple):
    parent: str
    tag: str
    attributes: dict[str, object]
    key: str = ""  # how later changes, and children, refer to it


@cache
def stroke(line: Line, *, backwards: bool = False) -> str:
    """A line with the slight bow that a hand gives it."""
    start, end = (SPOTS[point] for point in line.ends)
    bow = (0.016, -0.012, 0.009, -0.018)[LINES.index(line) % 4]
    middle = start.towards(end, 0.5)
    control = Spot(middle.x + (start.y - end.y) * bow, middle.y + (end.x - start.x) * bow)
    if backwards:
        start, end = end, start
    return f"M{_pair(start)}Q{_pair(control)} {_pair(end)}"


def polygon(triangle: Triangle) -> str:
    corners = sorted({end for line in triangle for end in line.ends})
    return "M" + "L".join(_pair(SPOTS[corner]) for corner in corners) + "Z"


def board_nodes() -> Iterator[Node]:
    """From back to front."""
    yield Node("", "svg", _BOARD, "board")
    yield Node("board", "g", {"class": "drawing", "aria-hidden": "true"}, "drawing")
    yield Node("drawing", "path", {"class": "triangles"}, "triangles")
    for line in LINES:
        yield Node("drawing", "path", {"class": "guide", "d": stroke(line)}, f"guide-{line}")
    yield Node("drawing", "path", {"class": "highlight"}, "highlight")
    for key, (width, opacity) in GLOW.items():
        layer = {"class": "glow", "stroke-width": width, "stroke-opacity": opacity}
        yield Node("drawing", "path", layer, key)
    for line in LINES:
        yield Node("drawing", "path", {"data-line": line}, line)
        yield Node("drawing", "path", {"class": "core"}, f"core-{line}")
    yield Node("drawing", "path", {"class": "trail"}, "trail")
    for point in POINTS:
        yield from _point_nodes(point)


def badge_nodes() -> Iterator[Node]:
    """Apart from the rest, since most visits never need them."""
    for line in LINES:
        key, place = f"badge-{line}", _badge_place(line)
        yield Node("drawing", "g", {"class": "badge", "data-badge": line, "transform": place}, key)
        yield Node(key, "rect", {"x": -23, "y": -7.5, "width": 46, "height": 15, "rx": 7.5})
        yield Node(key, "path", {"class": "tick", "d": "M-19.5 0l2.5 3l4-6"})
        yield Node(key, "path", {"class": "cross", "d": "M-19 -2.5l5 5m0-5l-5 5"})
        yield Node(key, "text", {"y": 3.4}, f"kind-{line}")


_BOARD: dict[str, object] = {
    "data-board": "",
    "viewBox": " ".join(map(str, VIEW)),
    "role": "group",
    "aria-label": "Board of six points",
    "aria-describedby": "position",
}


def _point_nodes(point: Point) -> Iterator[Node]:
    place = f"translate({_pair(SPOTS[point])})"
    yield Node("board", "g", {"data-point": point, "role": "button", "transform": place}, point)
    # The target encloses everything else, so the centre of the group's box is the point's.
    yield Node(point, "circle", {"class": "target", "r": 28})
    yield Node(point, "circle", {"class": "halo-edge", "r": 25})
    yield Node(point, "circle", {"class": "halo", "r": 25})
    yield Node(point, "circle", {"class": "ring", "r": 19.5, "pathLength": 40})
    yield Node(point, "circle", {"class": "dot", "r": 12})
    yield Node(point, "text", {"y": 5, "text": point})
    yield Node(point, "circle", {"class": "warning", "cx": 15, "cy": -15, "r": 7.5})
    yield Node(point, "path", {"class": "warning-cross", "d": "M12 -18l6 6m0-6l-6 6"})


def _badge_place(line: Line) -> str:
    """Lies along its line like a street name, clear of every crossing and never upside down."""
    first, last = (POINTS.index(point) for point in line.ends)
    span = last - first
    if span == 4 or (span == 3 and first % 2):
        first, last = last, first
    start, end = SPOTS[POINTS[first]], SPOTS[POINTS[last]]
    spot = start.towards(end, {2: 0.205, 3: 0.37, 4: 0.205}.get(span, 0.5))
    degrees = round(math.degrees(math.atan2(end.y - start.y, end.x - start.x)))
    return f"translate({_pair(spot)}) rotate({(degrees + 90) % 180 - 90})"


def _pair(spot: Spot) -> str:
    return f"{spot.x:.1f} {spot.y:.1f}"
