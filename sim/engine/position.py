"""A board with the order of its lines forgotten, and the class it belongs to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, groupby, permutations, product
from typing import NamedTuple

from sim.engine.board import (
    ALL_LINES,
    BIT,
    LINES,
    POINTS,
    Line,
    Mask,
    forbidden_by,
    lines_in,
    mask_of,
)


class Position(NamedTuple):
    """The lines of the side to move (`mine`) and of the other side (`theirs`)."""

    mine: Mask = 0
    theirs: Mask = 0

    @property
    def free(self) -> Mask:
        return ALL_LINES & ~(self.mine | self.theirs)

    @property
    def safe(self) -> Mask:
        """The free lines that the side to move can draw without closing a triangle."""
        return self.free & ~forbidden_by(self.mine)

    @property
    def safe_for_them(self) -> Mask:
        return self.free & ~forbidden_by(self.theirs)

    @property
    def turned(self) -> Position:
        """The same lines, seen by the other side."""
        return Position(self.theirs, self.mine)

    def safe_lines(self) -> tuple[Line, ...]:
        return lines_in(self.safe)

    def after(self, line: Line) -> Position:
        """The position once `line` is drawn, seen by the side that moves next."""
        return Position(self.theirs, self.mine | BIT[line])


# Points go by number here, since relabelling is indexing.
_ENDS = {BIT[line]: tuple(POINTS.index(end) for end in line.ends) for line in LINES}
_BIT_BETWEEN = [[BIT[Line.between(a, b)] if a != b else 0 for b in POINTS] for a in POINTS]
_LINES_AT = [mask_of(line for line in LINES if point in line.ends) for point in POINTS]


@lru_cache(maxsize=1024)
def class_of(position: Position) -> Position:
    """The one position that stands for all relabellings of this one: the smallest of a few."""
    mine, theirs = ([ends for bit, ends in _ENDS.items() if side & bit] for side in position)

    def relabelled(order: Iterable[int]) -> tuple[Mask, Mask]:
        label = {point: place for place, point in enumerate(order)}
        return (
            sum([_BIT_BETWEEN[label[a]][label[b]] for a, b in mine]),
            sum([_BIT_BETWEEN[label[a]][label[b]] for a, b in theirs]),
        )

    return Position(*min(map(relabelled, _orders(position)), default=position))


def _orders(position: Position) -> Iterator[Iterable[int]]:
    """A handful of the 720 orders of the points, picked by traits that labels cannot change.

    A point with the most lines of each side is the hub. The others are sorted by their own counts
    and by who owns their line to it, and only those that still tie are tried in every order.
    Points with no lines are left out, since their labels make no difference.
    """
    mine, theirs = position
    counts = {
        point: ((mine & lines).bit_count(), (theirs & lines).bit_count())
        for point, lines in enumerate(_LINES_AT)
        if (mine | theirs) & lines
    }
    most = max(counts.values(), default=None)
    for hub in (point for point in counts if counts[point] == most):
        traits = {
            point: (counts[point], bool(mine & line), bool(theirs & line))
            for point, line in enumerate(_BIT_BETWEEN[hub])
            if line and point in counts
        }
        ranked = sorted(traits, key=traits.__getitem__)
        ties = [permutations(tie) for _, tie in groupby(ranked, key=traits.__getitem__)]
        for order in product(*ties):
            yield chain([hub], *order)


def all_classes() -> list[Position]:
    """Every class with no closed triangle, those with fewer lines first."""
    classes: list[Position] = []
    layer = {Position()}
    while layer:
        classes += sorted(layer)
        layer = {class_of(before.after(line)) for before in layer for line in before.safe_lines()}
    return classes
