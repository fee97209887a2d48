"""Counts on six points as a person would. It shares no code with the engine."""

from functools import cache
from itertools import combinations

from tests.engine import any_board

TRIANGLES = [{a + b, a + c, b + c} for a, b, c in combinations("ABCDEF", 3)]


class Hexagon(any_board.Paper):
    def fits(self, own, *more):
        """Looks at every triangle, those of `own` too, which six points can afford."""
        lines = {*own, *more}
        return not any(triangle <= lines for triangle in TRIANGLES)


SIX = Hexagon(6)
fits, safe, reserves, largest = SIX.fits, SIX.safe, SIX.reserves, SIX.largest
sides = any_board.sides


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
