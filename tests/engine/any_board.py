"""Plays and counts on any board by the names of lines. It shares no code with the engine."""

from functools import cache
from itertools import combinations, permutations

WON, DRAWN, LOST = 1, 0, -1


def joining(a, b):
    return min(a, b) + max(a, b)


def sides(lines):
    """The lines of the side to move, and the other side's."""
    names = tuple(map(str, lines))
    return frozenset(names[len(names) % 2 :: 2]), frozenset(names[1 - len(names) % 2 :: 2])


class Paper:
    def __init__(self, points):
        self.points = "ABCDEFG"[:points]
        self.lines = [a + b for a, b in combinations(self.points, 2)]
        self._other_two = {
            a + b: [{joining(a, c), joining(b, c)} for c in self.points if c not in (a, b)]
            for a, b in self.lines
        }
        self.solve = cache(self._solve)

    def fits(self, own, *more):
        lines = {*own, *more}
        return not any(two <= lines for line in more for two in self._other_two[line])

    def free(self, own, other):
        return [line for line in self.lines if line not in own and line not in other]

    def safe(self, own, other):
        return [line for line in self.free(own, other) if self.fits(own, line)]

    def reserves(self, own, other):
        return [line for line in self.safe(own, other) if not self.fits(other, line)]

    def largest(self, own, lines):
        """How many of these lines could be drawn together."""
        size = 0
        while any(self.fits(own, *some) for some in combinations(lines, size + 1)):
            size += 1
        return size

    def _solve(self, mine, theirs):
        """The result for the side to move, and how many more lines best play draws."""
        if not self.free(mine, theirs):
            return DRAWN, 0
        replies = (self.solve(theirs, mine | {line}) for line in self.safe(mine, theirs))
        ends = [(-result, length + 1) for result, length in replies]
        return max(ends, key=lambda end: (end[0], -end[0] * end[1]), default=(LOST, 1))

    def every_game(self):
        """One order of lines for each position with no triangle."""
        layer = [()]
        while layer:
            yield from layer
            longer = ((*lines, line) for lines in layer for line in self.safe(*sides(lines)))
            layer = list({sides(lines): lines for lines in longer}.values())

    def random_game(self, random, length):
        """That many safe lines."""
        lines = []
        while len(lines) < length:
            safe = self.safe(*sides(lines))
            lines = [*lines, random.choice(safe)] if safe else []
        return lines

    def relabellings(self, lines):
        for labels in permutations(self.points):
            to = dict(zip(self.points, labels, strict=True))
            yield sides(joining(to[a], to[b]) for a, b in lines)
