"""Why a position is won: best play, up to the first position that the count decides."""

from typing import NamedTuple

from sim.engine.board import Line, Side
from sim.engine.count import is_decided, most_lines, sure_lines
from sim.engine.game import Game
from sim.engine.habits import best_of
from sim.engine.position import Position
from sim.engine.solver import is_won, leader, lines_left, sound_lines, wins_in
from sim.engine.table import tabled


class Proof(NamedTuple):
    winner: Side
    lines: tuple[Line, ...]
    sure: tuple[Line, ...]  # after those lines: reserves that the winner can draw together
    most: tuple[Line, ...]  # and the most safe lines that the loser can


def prove(game: Game) -> Proof | None:
    """The winner heads for a position that the count decides, and the loser puts it off.

    A draw has no such proof.
    """
    if game.is_over:
        raise ValueError("the game is over, so there is nothing to prove")
    winner, end = leader(game), game
    if winner is None:
        return None
    while lines_to_count(end.position):
        end = end.after(_best_line(end.position))
    lines = end.lines[len(game.lines) :]
    return Proof(winner, lines, sure_lines(end, winner), most_lines(end, winner.other))


def is_counted(game: Game) -> bool:
    """Whether the count already decides an unfinished game, so that its proof has no lines."""
    return leader(game) is not None and not lines_to_count(game.position)


@tabled("lines_to_count")
def lines_to_count(position: Position) -> int:
    """Of a position that is won or lost."""
    if is_decided(position):
        return 0
    counts = [lines_to_count(position.after(line)) for line in sound_lines(position)]
    return 1 + (min(counts) if is_won(position) else max(counts))


def _best_line(position: Position) -> Line:
    """Among equals, the winner takes the quickest win and the loser the longest defence."""
    wins, target = wins_in(position), lines_to_count(position) - 1
    lines = (
        n for n in wins or position.safe_lines() if lines_to_count(position.after(n)) == target
    )
    return best_of(lines, lambda line: lines_left(position.after(line)) * (-1 if wins else 1))[0]
