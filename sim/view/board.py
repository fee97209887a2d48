"""The board's changing attributes. It knows no modes, and leaves every colour to CSS."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Literal, NamedTuple

from sim.engine import LINES, POINTS, Game, Kind, Line, Point, Side
from sim.play.geometry import SPOTS
from sim.play.gesture import Gesture, free_line
from sim.view.shapes import GLOW, polygon, stroke
from sim.view.words import spoken

Attributes = dict[tuple[str, str], str]  # (node, attribute) -> value; one left out is removed

_KIND_LABELS = {
    Kind.SHARED: "shared",
    Kind.FIRST_RESERVE: "red's",
    Kind.SECOND_RESERVE: "blue's",
    Kind.DEAD: "dead",
}
_SHAPES: Attributes = {(key, "d"): stroke(line) for line in LINES for key in (line, f"core-{line}")}


class Badge(NamedTuple):
    kind: Kind
    wins: bool | None = None


class Board(NamedTuple):
    game: Game
    state: Literal["yours", "waiting", "over"]
    warns: bool = True
    letters: bool = True
    hint: Line | None = None
    area: tuple[Point, ...] = ()
    badges: Mapping[Line, Badge] = MappingProxyType({})


def board_attributes(board: Board, gesture: Gesture) -> Attributes:
    """The gesture comes apart from the page, so that following a finger redraws nothing else."""
    game = board.game
    attributes: Attributes = {
        ("board", "data-state"): board.state,
        ("board", "data-turn"): game.side_to_move,
        ("board", "data-letters"): "on" if board.letters else "off",
    }
    if game.is_over:
        attributes["drawing", "data-closed"] = ""
        attributes["triangles", "d"] = " ".join(map(polygon, game.losing_triangles))
        attributes["triangles", "data-side"] = game.side_to_move.other
    elif game.lines:
        attributes["highlight", "d"] = stroke(game.lines[-1])
    if gesture.pressed and gesture.finger:
        start, end = SPOTS[gesture.pressed], gesture.finger
        attributes["trail", "d"] = f"M{start.x:.1f} {start.y:.1f}L{end.x:.1f} {end.y:.1f}"
    attributes |= _lines(game, gesture.drawn_from)
    for line, badge in board.badges.items():
        attributes |= _badge(line, badge)
    safe = game.safe_lines()
    for point in POINTS:
        attributes |= _point(point, board, gesture.anchor, safe)
    return attributes


@lru_cache(maxsize=1)  # a slide asks again at every move of the finger
def _lines(game: Game, drawn_from: Point | None) -> Attributes:
    attributes = _SHAPES.copy()
    for side in Side:
        attributes |= {(line, "data-owner"): side for line in game.lines_of(side)}
    for triangle in game.losing_triangles:
        attributes |= {(line, "data-mark"): "losing" for line in triangle}
    if game.lines:
        latest = game.lines[-1]
        attributes[latest, "data-mark"] = _marks(latest=True, losing=game.is_over)
        # A line grows from the point where the player began it.
        shape = stroke(latest, backwards=drawn_from == latest.ends[1])
        attributes[latest, "d"] = attributes[f"core-{latest}", "d"] = shape
        if game.side_to_move is Side.FIRST:
            attributes |= {(key, "d"): shape for key in GLOW}
    return attributes


def _badge(line: Line, badge: Badge) -> Attributes:
    attributes: Attributes = {
        (f"guide-{line}", "data-kind"): badge.kind,
        (f"badge-{line}", "data-kind"): badge.kind,
        (f"kind-{line}", "text"): _KIND_LABELS[badge.kind],
    }
    if badge.wins is not None:
        attributes[f"badge-{line}", "data-verdict"] = "wins" if badge.wins else "loses"
    return attributes


def _point(point: Point, board: Board, anchor: Point | None, safe: tuple[Line, ...]) -> Attributes:
    line = free_line(anchor, point, board.game)
    ring = ("safe" if line in safe else "danger") if board.warns else "open"
    is_hinted = board.hint is not None and point in board.hint.ends

    if board.state != "yours":
        label = f"Point {point}"
    elif anchor is None:
        label = f"Pick {point}"
    elif anchor is point:
        label = f"{point} is picked: cancel"
    elif line is None:
        label = f"Pick {point} instead: it is already joined to {anchor}"
    else:
        verdict = {"safe": ": safe", "danger": ": closes your triangle and loses", "open": ""}
        label = f"Draw {spoken(line)}{verdict[ring]}"
    label += " (hint)" * is_hinted + " (marked)" * (point in board.area)

    attributes: Attributes = {(point, "aria-label"): label}
    rings = {ring: line is not None}
    if marks := _marks(picked=point is anchor, **rings, hint=is_hinted, area=point in board.area):
        attributes[point, "data-mark"] = marks
    if board.state != "yours":
        attributes[point, "aria-disabled"] = "true"
    attributes[point, "tabindex"] = "-1" if board.state == "over" else "0"
    return attributes


def _marks(**marks: bool) -> str:
    return " ".join(mark for mark, is_set in marks.items() if is_set)
