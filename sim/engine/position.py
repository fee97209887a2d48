"""A board with the order of its lines forgotten, and the class it belongs to."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, permutations, product
from typing import ClassVar, NamedTuple

from sim.engine.board import (
    BIT,
    EVERY_POINT,
    LINES_AT,
    USUAL_SIZE,
    Line,
    Mask,
    board_of,
    forbidden_by,
    lines_in,
)


class _Sides(NamedTuple):
    mine: Mask = 0
    theirs: Mask = 0


class Position(_Sides):
    """The lines of the side to move (`mine`) and of the other side (`theirs`), on six points.

    The other boards have a subclass each, so that a position is always a plain pair.
    """

    __slots__ = ()
    points: ClassVar[int] = USUAL_SIZE
    _all_lines: ClassVar[Mask] = board_of(USUAL_SIZE).mask

    @property
    def free(self) -> Mask:
        return self._all_lines & ~(self.mine | self.theirs)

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
        return tuple.__new__(type(self), (self.theirs, self.mine))

    def safe_lines(self) -> tuple[Line, ...]:
        return lines_in(self.safe)

    def in_order(self) -> list[Line]:
        """The lines as they would come if each side drew its own alphabetically."""
        mine, theirs = lines_in(self.mine), lines_in(self.theirs)
        lines = [*mine, *theirs]
        lines[0::2], lines[1::2] = (mine, theirs) if len(mine) == len(theirs) else (theirs, mine)
        return lines

    def after(self, line: Line) -> Position:
        """The position once `line` is drawn, seen by the side that moves next."""
        return tuple.__new__(type(self), (self.theirs, self.mine | BIT[line]))


class _OtherPosition(Position):
    """Equal only to a position on the same board, since the same lines may end otherwise there."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class PositionOnFive(_OtherPosition):
    __slots__ = ()
    points, _all_lines = 5, board_of(5).mask


class PositionOnSeven(_OtherPosition):
    __slots__ = ()
    points, _all_lines = 7, board_of(7).mask


_KINDS = {kind.points: kind for kind in (PositionOnFive, Position, PositionOnSeven)}


def position_on(points: int, mine: Mask = 0, theirs: Mask = 0) -> Position:
    return _KINDS[len(board_of(points).points)](mine, theirs)


# Points go by number here, since relabelling is indexing.
_ENDS = {line: tuple(map(EVERY_POINT.index, line.ends)) for line in BIT}
_BIT_BETWEEN = [[a & b if a != b else 0 for b in LINES_AT] for a in LINES_AT]


def _find_class(position: Position) -> Position:
    """The smallest of a few relabellings."""
    mine = [_ENDS[line] for line in lines_in(position.mine)]
    theirs = [_ENDS[line] for line in lines_in(position.theirs)]
    label = [0] * len(EVERY_POINT)
    found = []
    for order in _orders(position):
        for place, point in enumerate(order):
            label[point] = place
        new_mine = new_theirs = 0
        for a, b in mine:
            new_mine |= _BIT_BETWEEN[label[a]][label[b]]
        for a, b in theirs:
            new_theirs |= _BIT_BETWEEN[label[a]][label[b]]
        found.append((new_mine, new_theirs))
    return tuple.__new__(type(position), min(found, default=position))


_lasting: dict[Position, Position] = {}


@lru_cache(maxsize=1024)
def class_of(position: Position) -> Position:
    """The one position that stands for all relabellings of this one."""
    return _lasting.get(position) or _find_class(position)


def lasting_class_of(position: Position) -> Position:
    """As `class_of`, but never forgotten: a walk over the whole game meets each one many times."""
    if (known := _lasting.get(position)) is None:
        found = _find_class(position)
        known = _lasting[position] = _lasting.setdefault(found, found)
    return known


def _orders(position: Position) -> Iterator[tuple[int, ...]]:
    """A handful of the orders of the points, picked by traits that labels cannot change.

    A point with the most lines of each side is the hub. The others are sorted by their own counts
    and by who owns their line to it, and only those that still tie are tried in every order.
    Points with no lines are left out, since their labels make no difference.
    """
    mine, theirs = position
    # Traits are packed into one number, most telling first, which compares faster than a tuple.
    counts = [(mine & at).bit_count() << 5 | (theirs & at).bit_count() << 2 for at in LINES_AT]
    most = max(counts)
    for hub in [point for point, count in enumerate(counts) if count == most > 0]:
        traits = {
            point: counts[point] | (2 if mine & line else 1 if theirs & line else 0)
            for point, line in enumerate(_BIT_BETWEEN[hub])
            if line and counts[point]
        }
        ranked = sorted(traits, key=traits.__getitem__)
        if len(set(traits.values())) == len(ranked):
            yield (hub, *ranked)
        else:
            ties = [permutations(tie) for _, tie in groupby(ranked, key=traits.__getitem__)]
            for order in product(*ties):
                yield sum(order, (hub,))


def all_classes(points: int = USUAL_SIZE) -> list[Position]:
    """Every class with no closed triangle, those with fewer lines first."""
    classes: list[Position] = []
    layer = {position_on(points)}
    while layer:
        classes += sorted(layer)
        layer = {lasting_class_of(p.after(line)) for p in layer for line in p.safe_lines()}
    return classes
