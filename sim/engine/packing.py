"""A table that is too long to list its classes: it numbers them without naming them.

A sieve has as many slots as there are classes left, and a class falls in the slot that is the
remainder of its number. Those that are alone in a slot take the next rows, and the others go on to
the next sieve. Only which slots hold one class is kept, about three bits for each class in all.
This is a minimal perfect hash, so it cannot tell a class that it was never given.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sim.engine.board import BIT
from sim.engine.position import Position

_FIRST_LETTER, _LAST_LETTER = ord("#"), ord("~")
MOST_VALUES = _LAST_LETTER - _FIRST_LETTER + 1


class Sieve(NamedTuple):
    first_row: int
    size: int
    taken: str  # a bit for each slot, in hexadecimal


def sift(classes: Iterable[Position]) -> tuple[list[list[Sieve]], list[Position]]:
    """The sieves for each number of lines drawn, and the class in each row.

    Classes with equally many lines have like values, which compress better side by side.
    """
    layers: dict[int, list[Position]] = {}
    for position in classes:
        layers.setdefault(_drawn(position), []).append(position)
    sieves: list[list[Sieve]] = [[] for _ in layers]
    rows: list[Position] = []
    for drawn, layer in layers.items():
        left = {_number(position): position for position in layer}
        while left:
            # Spare slots part the last few, and an odd size lets every bit of a number count.
            size = (len(left) + len(sieves[drawn])) | 1
            crowd = Counter(number % size for number in left)
            alone = {number % size: number for number in left if crowd[number % size] == 1}
            sieves[drawn].append(Sieve(len(rows), size, f"{sum(1 << slot for slot in alone):x}"))
            rows += [left.pop(alone[slot]) for slot in sorted(alone)]
    return sieves, rows


class Rows:
    """Finds the row that `sift` gave to a class."""

    def __init__(self, sieves: Iterable[Iterable[Sieve]]) -> None:
        self._sieves = [[(row, size, int(bits, 16)) for row, size, bits in s] for s in sieves]

    def __getitem__(self, position: Position) -> int:
        number = _number(position)
        for first_row, size, taken in self._sieves[_drawn(position)]:
            slot = number % size
            if taken >> slot & 1:
                return first_row + (taken & ((1 << slot) - 1)).bit_count()
        raise KeyError(position)


def spell(values: Sequence[int]) -> tuple[list[int], str]:
    """The different values, and a letter for each row that says which of them it has."""
    different = sorted(set(values))
    if len(different) > MOST_VALUES:
        raise ValueError(f"{len(different)} different values are too many to spell")
    letters = {value: chr(_FIRST_LETTER + place) for place, value in enumerate(different)}
    return different, "".join(map(letters.__getitem__, values))


class Spelt:
    """A column as `spell` wrote it, read one row at a time."""

    def __init__(self, different: list[int], letters: str) -> None:
        self._different, self._letters = different, letters

    def __getitem__(self, row: int) -> int:
        return self._different[ord(self._letters[row]) - _FIRST_LETTER]


def _drawn(position: Position) -> int:
    return (position.mine | position.theirs).bit_count()


def _number(position: Position) -> int:
    return position.mine << len(BIT) | position.theirs
