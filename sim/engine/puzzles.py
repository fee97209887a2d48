"""The positions with at least three safe lines, exactly one of which wins."""

from functools import cache
from typing import NamedTuple

from sim.engine.game import Game
from sim.engine.habits import counter
from sim.engine.ideas import Idea, idea_of
from sim.engine.position import Position, all_classes
from sim.engine.solver import lines_left, wins_in
from sim.engine.table import column

_HARDEST_GRADE = 5


class Puzzle(NamedTuple):
    position: Position
    grade: int
    idea: Idea

    @property
    def game(self) -> Game:
        return Game.reaching(self.position)

    @property
    def id(self) -> str:
        """The position's own lines, so that a saved id never depends on a list's order."""
        return _written_out(self.position)


@cache
def _written_out(position: Position) -> str:
    return "".join(position.in_order())


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle, from easy to hard."""
    if rows := column("puzzles"):
        return tuple(
            Puzzle(Position(mine, theirs), grade, Idea(idea)) for mine, theirs, grade, idea in rows
        )
    found = [p for p in all_classes() if p.safe.bit_count() >= 3 and len(wins_in(p)) == 1]
    return tuple(sorted(map(_puzzle, found), key=_difficulty))


def _puzzle(position: Position) -> Puzzle:
    return Puzzle(
        position, _grade(position), idea_of(Game.reaching(position), wins_in(position)[0])
    )


def _grade(position: Position) -> int:
    """One grade for every two lines to foresee, and one more if counting safe lines misleads."""
    counting_misleads = wins_in(position)[0] not in counter(position)
    return min(lines_left(position) // 2 + counting_misleads, _HARDEST_GRADE)


def _difficulty(puzzle: Puzzle) -> tuple[int, int, Position]:
    return puzzle.grade, puzzle.position.safe.bit_count(), puzzle.position
