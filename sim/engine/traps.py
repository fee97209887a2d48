"""What to draw in a position that perfect play cannot win.

A solver rates all such lines alike, but people do not find them equally easy to answer. This
search plays against a model of a person and keeps the lines that leave them the smallest chance.
"""

from functools import cache
from math import sqrt

from sim.engine.board import USUAL_SIZE, Line
from sim.engine.game import Game
from sim.engine.habits import Habit, blend, careful, counter, hoarder, perfect, spender
from sim.engine.packing import MOST_VALUES
from sim.engine.position import Position, lasting_class_of
from sim.engine.solver import is_lost, is_won, sound_lines
from sim.engine.table import tabled

# At each move the model follows one of these habits. docs/strength.md has the results.
PERSON: dict[Habit, float] = {
    careful: 2 / 18,
    counter: 3 / 18,
    hoarder: 4 / 18,
    spender: 6 / 18,
    perfect: 3 / 18,
}

# A trap may leave this many times the best trap's chance. With no slack, one game learnt by heart
# would win every round that Hard starts.
SLACK = 1.2

# Chances are whole numbers out of this, so that they are equal on every Python and in the table.
CERTAIN = 10_000


@tabled("escape_chances")
def escape_chance(position: Position) -> int:
    """The chance that the model, to move, avoids every trap and gets the win or draw it is due."""
    if not position.free:
        return CERTAIN
    chance, sound = 0.0, sound_lines(position)
    for line, probability in blend(position, PERSON).items():
        if line in sound:
            chance += probability * _best_rating(lasting_class_of(position.after(line)))
    return _coarse(chance) if position.points > USUAL_SIZE else round(chance)


def _coarse(chance: float) -> int:
    """One of the few values that a packed table can hold. They lie closest where traps are best."""
    steps = MOST_VALUES - 1
    return round(CERTAIN * (round(steps * sqrt(chance / CERTAIN)) / steps) ** 2)


@cache
def _best_rating(position: Position) -> int:
    return min(trap_ratings(position).values(), default=CERTAIN)


def trap_ratings(position: Position) -> dict[Line, int]:
    """Where there is no win, the escape chance that each sound line leaves: lower is better."""
    return {line: escape_chance(position.after(line)) for line in sound_lines(position)}


def trap_chances(game: Game) -> dict[Line, float]:
    """In a lost position: the model's chance of going on to win after each safe line."""
    if game.is_over or not is_lost(game.position):
        return {}
    return {line: rating / CERTAIN for line, rating in trap_ratings(game.position).items()}


def trapper(position: Position) -> tuple[Line, ...]:
    """Any winning line, else one of the best traps. It never risks a draw for one."""
    if is_won(position) or not position.safe:
        return perfect(position)
    ratings = trap_ratings(position)
    limit = min(ratings.values()) * SLACK
    return tuple(line for line in ratings if ratings[line] <= limit)
