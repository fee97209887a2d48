"""The points, the lines between them, the three boards, and the two sides that draw."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from itertools import combinations
from typing import NamedTuple, Self, TypeVar


class Side(StrEnum):
    FIRST = "first"
    SECOND = "second"

    @property
    def other(self) -> Self:
        return Side.SECOND if self is Side.FIRST else Side.FIRST


class _Name(StrEnum):
    def __reduce_ex__(self, protocol: object) -> tuple[object, tuple[str]]:
        """Pickle would look it up in its enum, which knows nothing of G."""
        return _named, (str(self),)


class Point(_Name):
    """A corner of the hexagon, clockwise from the top."""

    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"
    F = "F"


class Line(_Name):
    """A line, named by its two points in alphabetical order."""

    AB, AC, AD, AE, AF = "AB", "AC", "AD", "AE", "AF"
    BC, BD, BE, BF = "BC", "BD", "BE", "BF"
    CD, CE, CF = "CD", "CE", "CF"
    DE, DF = "DE", "DF"
    EF = "EF"

    @classmethod
    def between(cls, one: Point, another: Point) -> Self:
        name = min(one, another) + max(one, another)
        return _LINE_NAMED.get(name) or cls(name)

    @property
    def ends(self) -> tuple[Point, Point]:
        return _POINT_NAMED[self[0]], _POINT_NAMED[self[1]]


N = TypeVar("N", Point, Line)


def _unlisted(kind: type[N], name: str) -> N:
    """A value that its enum neither lists nor looks up: both are promised to mean six points."""
    value = str.__new__(kind, name)
    value._name_ = value._value_ = name
    return value


# Where a turn may have several lines, ending it is chosen like one. It is on no board.
END_TURN = _unlisted(Line, "END")

POINTS = tuple(Point)
LINES = tuple(Line)
EVERY_POINT = (*POINTS, _unlisted(Point, "G"))
_POINT_NAMED = {str(point): point for point in EVERY_POINT}
_SEVENTH_LINES = {f"{point}G": _unlisted(Line, f"{point}G") for point in POINTS}
_LINE_NAMED = {str(line): line for line in LINES} | _SEVENTH_LINES


def _named(name: str) -> Point | Line:
    return END_TURN if name == END_TURN else _POINT_NAMED.get(name) or _LINE_NAMED[name]


# A set of lines is held as an integer with one bit for each line: the search compares and
# combines millions of them. A line has the same bit on every board, so those to G come last.
Mask = int
BIT: dict[Line, Mask] = {line: 1 << place for place, line in enumerate(_LINE_NAMED.values())}


def mask_of(lines: Iterable[Line]) -> Mask:
    return sum(BIT[line] for line in lines)


Triangle = tuple[Line, Line, Line]


class Board(NamedTuple):
    """The points and what can be drawn on them, each in alphabetical order."""

    points: tuple[Point, ...]
    lines: tuple[Line, ...]
    triangles: tuple[Triangle, ...]
    mask: Mask


USUAL_SIZE = 6


@cache
def board_of(points: int) -> Board:
    if points not in (5, 6, 7):
        raise ValueError(f"a board has 5, 6 or 7 points, not {points!r}")
    corners = EVERY_POINT[:points]
    line = {pair: Line.between(*pair) for pair in combinations(corners, 2)}
    triangles = tuple((line[a, b], line[a, c], line[b, c]) for a, b, c in combinations(corners, 3))
    return Board(corners, tuple(line.values()), triangles, mask_of(line.values()))


TRIANGLES = board_of(USUAL_SIZE).triangles
ALL_LINES = board_of(USUAL_SIZE).mask
LINES_AT = tuple(mask_of(line for line in BIT if point in line) for point in EVERY_POINT)


def _subsets(lines: tuple[Line, ...]) -> list[tuple[Line, ...]]:
    """In the order of their masks."""
    subsets: list[tuple[Line, ...]] = [()]
    for line in lines:
        subsets += [(*subset, line) for subset in subsets]
    return subsets


# Three small tables, where one for whole masks would have two million entries.
_LOW, _HIGH = _subsets(LINES[:8]), _subsets(LINES[8:])
_SEVENTH = _subsets(tuple(_SEVENTH_LINES.values()))


def lines_in(mask: Mask) -> tuple[Line, ...]:
    """In alphabetical order."""
    lines = _LOW[mask & 0xFF] + _HIGH[mask >> 8 & 0x7F]
    return tuple(sorted(lines + _SEVENTH[mask >> 15])) if mask > ALL_LINES else lines
