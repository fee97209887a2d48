"""Perfect play, by searching every class of position once."""

from functools import cache

from sim.engine.board import Line, Side
from sim.engine.game import Game
from sim.engine.position import Position, class_of
from sim.engine.table import by_class


@cache
def _known() -> dict[Position, int]:
    return by_class("lines_left")


def lines_left(position: Position) -> int:
    """How many more lines are drawn if the winner hurries and the loser holds out.

    The last of them closes the triangle, so an even count means that the side to move wins.
    """
    position, known = class_of(position), _known()
    if position not in known:
        counts = [1 + lines_left(position.after(line)) for line in position.safe_lines()]
        wins = [count for count in counts if count % 2 == 0]
        known[position] = min(wins) if wins else max(counts, default=1)
    return known[position]


def is_won(position: Position) -> bool:
    """Whether the side to move can force a win."""
    return lines_left(position) % 2 == 0


def wins_in(position: Position) -> tuple[Line, ...]:
    return tuple(line for line in position.safe_lines() if not is_won(position.after(line)))


def winning_lines(game: Game) -> tuple[Line, ...]:
    """The lines after which the side to move still wins against any defence."""
    return () if game.is_over else wins_in(game.position)


def leader(game: Game) -> Side:
    """The side that has won, or that wins from here with perfect play."""
    side = game.side_to_move
    return side if game.is_over or is_won(game.position) else side.other


def lines_to_end(game: Game) -> int:
    """How many more lines are drawn if the winner hurries and the loser holds out."""
    return 0 if game.is_over else lines_left(game.position)
