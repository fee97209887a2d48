"""A second solver that shares no code with the first, and knows nothing of symmetry."""

from itertools import combinations, permutations

PAIRS = list(combinations(range(6), 2))
BITS = [1 << place for place in range(15)]


def bit(a, b):
    return BITS[PAIRS.index((min(a, b), max(a, b)))]


def solve():
    """For each number of lines drawn, {position: whether the mover wins}.

    A position is one number: the mover's lines, and above them the other side's.
    """
    triangles = [bit(a, b) | bit(a, c) | bit(b, c) for a, b, c in combinations(range(6), 3)]
    every_set = range(1 << 15)
    has_triangle = [any(lines & t == t for t in triangles) for lines in every_set]
    members = [[line for line in BITS if lines & line] for lines in every_set]
    harmless = [sum(line for line in BITS if not has_triangle[own | line]) for own in every_set]
    layers = [{} for _ in range(16)]

    def mover_wins(mine, theirs, drawn):
        wins, known = False, layers[drawn + 1]
        for line in members[harmless[mine] & ~(mine | theirs)]:
            other_wins = known.get(theirs | (mine | line) << 15)
            if other_wins is None:
                other_wins = mover_wins(theirs, mine | line, drawn + 1)
            if not other_wins:
                wins = True
        layers[drawn][mine | theirs << 15] = wins
        return wins

    mover_wins(0, 0, 0)
    return layers[:15]


# For each bit of a position, where each of the 720 relabellings moves it.
_MOVED = [[bit(to[a], to[b]) for to in permutations(range(6))] for a, b in PAIRS]
_MOVED += [[line << 15 for line in places] for places in _MOVED]


def relabellings(mine, theirs):
    position = mine | theirs << 15
    moved = [places for n, places in enumerate(_MOVED) if position >> n & 1]
    return set(map(sum, zip(*moved, strict=True))) or {0}
