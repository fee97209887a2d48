"""Counts as a person would, on the names of lines. It shares no code with the engine."""

from functools import cache
from itertools import combinations

POINTS = "ABCDEF"
LINES = [a + b for a, b in combinations(POINTS, 2)]
TRIANGLES = [{a + b, a + c, b + c} for a, b, c in combinations(POINTS, 3)]


def fits(own, *more):
    lines = {*own, *more}
    return not any(triangle <= lines for triangle in TRIANGLES)


def safe(own, other):
    return [line for line in LINES if line not in own and line not in other and fits(own, line)]


def reserves(own, other):
    return [line for line in safe(own, other) if not fits(other, line)]


def largest(own, lines):
    """How many of these lines could be drawn together."""
    size = 0
    while any(fits(own, *some) for some in combinations(lines, size + 1)):
        size += 1
    return size


def sides(lines):
    """The lines of the side to move, and the other side's."""
    names = tuple(map(str, lines))
    return frozenset(names[len(names) % 2 :: 2]), frozenset(names[1 - len(names) % 2 :: 2])


def count_decides(mine, theirs):
    """True if the side to move wins by the count, False if it loses, None if it cannot tell."""
    mine_sure, theirs_sure = (
        largest(mine, reserves(mine, theirs)),
        largest(theirs, reserves(theirs, mine)),
    )
    if mine_sure and not any(
        fits(theirs, *some) for some in combinations(safe(theirs, mine), mine_sure)
    ):
        return True
    has_more = any(fits(mine, *some) for some in combinations(safe(mine, theirs), theirs_sure + 1))
    return None if has_more else False


@cache
def mover_wins(mine, theirs):
    """A plain search, which is quick enough from the middle of a game."""
    return any(not mover_wins(theirs, mine | {line}) for line in safe(mine, theirs))
