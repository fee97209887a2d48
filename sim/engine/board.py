"""The six points, the fifteen lines between them, and the two sides that draw."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import combinations


class Side(StrEnum):
    FIRST = "first"
    SECOND = "second"

    @property
    def other(self) -> Side:
        return Side.SECOND if self is Side.FIRST else Side.FIRST


class Point(StrEnum):
    """A corner of the hexagon, clockwise from the top."""

    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"
    F = "F"


class Line(StrEnum):
    """A line, named by its two points in alphabetical order."""

    AB, AC, AD, AE, AF = "AB", "AC", "AD", "AE", "AF"
    BC, BD, BE, BF = "BC", "BD", "BE", "BF"
    CD, CE, CF = "CD", "CE", "CF"
    DE, DF = "DE", "DF"
    EF = "EF"

    @classmethod
    def between(cls, one: Point, another: Point) -> Line:
        return cls(min(one, another) + max(one, another))

    @property
    def ends(self) -> tuple[Point, Point]:
        return Point(self[0]), Point(self[1])


Triangle = tuple[Line, Line, Line]

POINTS = tuple(Point)
LINES = tuple(Line)
TRIANGLES: tuple[Triangle, ...] = tuple(
    (Line(a + b), Line(a + c), Line(b + c)) for a, b, c in combinations(POINTS, 3)
)

# A set of lines is held as an integer with one bit for each line: the search
# compares and combines millions of them.
Mask = int
BIT: dict[Line, Mask] = {line: 1 << place for place, line in enumerate(LINES)}
ALL_LINES: Mask = sum(BIT.values())


def mask_of(lines: Iterable[Line]) -> Mask:
    return sum(BIT[line] for line in lines)


def _subsets(lines: tuple[Line, ...]) -> list[tuple[Line, ...]]:
    """In the order of their masks."""
    subsets: list[tuple[Line, ...]] = [()]
    for line in lines:
        subsets += [(*subset, line) for subset in subsets]
    return subsets


# Two small tables, where one for whole masks would have 32,768 entries.
_LOW_BYTE, _HIGH_BYTE = _subsets(LINES[:8]), _subsets(LINES[8:])


def lines_in(mask: Mask) -> tuple[Line, ...]:
    return _LOW_BYTE[mask & 0xFF] + _HIGH_BYTE[mask >> 8 & 0x7F]


_TRIANGLE_MASKS = tuple(mask_of(triangle) for triangle in TRIANGLES)


@lru_cache(maxsize=1024)
def forbidden_by(drawn: Mask) -> Mask:
    """The lines that would close a triangle with two of the `drawn` ones."""
    forbidden = 0
    for triangle in _TRIANGLE_MASKS:
        missing = triangle & ~drawn
        if missing.bit_count() == 1:
            forbidden |= missing
    return forbidden
