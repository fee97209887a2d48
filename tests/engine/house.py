"""A solver for the house rules that shares no code with the engine."""

from functools import cache
from itertools import combinations, permutations

POINTS = "ABCDEF"
LINES = frozenset(a + b for a, b in combinations(POINTS, 2))


def _loops(size):
    return {
        frozenset("".join(sorted(path[n - 1] + path[n])) for n in range(size))
        for path in permutations(POINTS, size)
    }


SHAPES = {"squares": _loops(4), "several": _loops(3), "race": _loops(3)}


@cache
def closes(name, own):
    return any(shape <= own for shape in SHAPES[name])


@cache
def mover_wins(name, mine, theirs, may_stop=False):
    if may_stop and not mover_wins(name, theirs, mine):
        return True
    for line in LINES - mine - theirs:
        drawn = mine | {line}
        if closes(name, drawn):
            if name == "race":
                return True
        elif (
            mover_wins(name, drawn, theirs, True)
            if name == "several"
            else not mover_wins(name, theirs, drawn)
        ):
            return True
    return False
