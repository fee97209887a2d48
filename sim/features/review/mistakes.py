"""Where a game was won and lost."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from sim.engine import Game, Kind, Line, Side, leader, winning_lines


class Cause(Enum):
    CLOSED_TRIANGLE = auto()
    SPENT_RESERVE = auto()  # while a shared line would have won
    COST_SAFE_LINES = auto()  # more of them than a winning line would have
    ALLOWED_REPLY = auto()  # nothing simpler is true: the other side now has a win


class Mistake(NamedTuple):
    before: Game
    line: Line
    better: Line
    cause: Cause


@lru_cache(maxsize=1)  # a review asks again at every step
def leaders(game: Game) -> tuple[Side, ...]:
    """Who was winning on the empty board, and after each line."""
    return tuple(leader(game.up_to(count)) for count in range(len(game.lines) + 1))


def safe_lines_kept(game: Game, line: Line) -> int:
    """How many safe lines the side to move still has after drawing `line`."""
    return len(game.after(line).safe_lines(game.side_to_move))


def turning_point(game: Game, start: int = 0) -> Mistake | None:
    """The last line, after the first `start`, that threw a win away."""
    ahead = leaders(game)
    for count in reversed(range(start, len(game.lines))):
        if ahead[count] is not ahead[count + 1]:
            return _diagnose(game.up_to(count), game.lines[count])
    return None


def _diagnose(before: Game, line: Line) -> Mistake:
    wins = sorted(winning_lines(before), key=lambda win: -safe_lines_kept(before, win))
    kinds = before.kinds()
    shared_wins = [win for win in wins if kinds[win] is Kind.SHARED]
    if line not in before.safe_lines():
        return Mistake(before, line, wins[0], Cause.CLOSED_TRIANGLE)
    if shared_wins and kinds[line] is not Kind.SHARED:
        return Mistake(before, line, shared_wins[0], Cause.SPENT_RESERVE)
    if safe_lines_kept(before, line) < safe_lines_kept(before, wins[0]):
        return Mistake(before, line, wins[0], Cause.COST_SAFE_LINES)
    return Mistake(before, line, wins[0], Cause.ALLOWED_REPLY)
