"""Perfect play, by searching every class of position once."""

from sim.engine.board import Line, Side
from sim.engine.game import Game
from sim.engine.position import Position
from sim.engine.table import tabled

DRAWN = 0


@tabled("lines_left")
def lines_left(position: Position) -> int:
    """How many more lines until a triangle closes, if the winner hurries and the loser holds out.

    An odd count means that the side to move closes it. If neither has to, the answer is `DRAWN`.
    """
    counts = [lines_left(position.after(line)) for line in position.safe_lines()]
    if wins := [count for count in counts if count % 2]:
        return 1 + min(wins)
    if DRAWN in counts or not position.free:
        return DRAWN
    return 1 + max(counts, default=0)


def is_won(position: Position) -> bool:
    """Whether the side to move can force a win."""
    count = lines_left(position)
    return count != DRAWN and count % 2 == 0


def is_lost(position: Position) -> bool:
    return lines_left(position) % 2 == 1


def is_drawn(position: Position) -> bool:
    return lines_left(position) == DRAWN


def wins_in(position: Position) -> tuple[Line, ...]:
    return tuple(line for line in position.safe_lines() if is_lost(position.after(line)))


def sound_lines(position: Position) -> tuple[Line, ...]:
    """The safe lines that give nothing away: those that win, else those that draw, else all."""
    if is_lost(position):
        return position.safe_lines()
    if is_drawn(position):
        return tuple(line for line in position.safe_lines() if is_drawn(position.after(line)))
    return wins_in(position)


def winning_lines(game: Game) -> tuple[Line, ...]:
    """The lines after which the side to move still wins against any defence."""
    return () if game.is_over else wins_in(game.position)


def leader(game: Game) -> Side | None:
    """The side that has won, or that wins from here with perfect play. In a draw there is none."""
    if game.is_over:
        return game.winner
    if is_drawn(game.position):
        return None
    return game.side_to_move if is_won(game.position) else game.side_to_move.other


def lines_to_end(game: Game) -> int:
    """How many more lines are drawn if the winner hurries and the loser holds out.

    A draw lasts until the board is full.
    """
    return 0 if game.is_over else lines_left(game.position) or game.position.free.bit_count()
