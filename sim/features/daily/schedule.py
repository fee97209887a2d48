"""Which puzzle each date has."""

from datetime import date
from functools import lru_cache
from itertools import islice, permutations

from sim.engine import POINTS, Game, Puzzle, all_puzzles

# A stride with no factor in common with a list's length visits all of it before any repeat.
_PUZZLE_STRIDE = 143
_LABEL_STRIDE = 277
_LABELLINGS = 720


@lru_cache(maxsize=4)  # a review and the sandbox ask again at every step
def puzzle_for(day: date) -> Game:
    labelling = day.toordinal() * _LABEL_STRIDE % _LABELLINGS
    return _original(day).game.relabelled(next(islice(permutations(POINTS), labelling, None)))


def grade_for(day: date) -> int:
    return _original(day).grade


def _original(day: date) -> Puzzle:
    puzzles = all_puzzles()
    return puzzles[day.toordinal() * _PUZZLE_STRIDE % len(puzzles)]
