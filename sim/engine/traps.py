"""What to draw in a position that perfect play has already lost.

A solver rates all such lines alike, but people do not find them equally easy to answer. This
search plays against a model of a person and keeps the lines that leave them the smallest chance.
"""

from functools import cache

from sim.engine.board import Line
from sim.engine.game import Game
from sim.engine.habits import Habit, blend, careful, counter, hoarder, perfect, spender
from sim.engine.position import Position, class_of
from sim.engine.solver import is_won
from sim.engine.table import by_class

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


@cache
def _known() -> dict[Position, int]:
    return by_class("escape_chances")


def escape_chance(position: Position) -> int:
    """The chance that the model, to move in a won position, avoids every trap and wins."""
    position, known = class_of(position), _known()
    if position not in known:
        chance = 0.0
        for line, probability in blend(position, PERSON).items():
            after = position.after(line)
            if not is_won(after):
                chance += probability * min(trap_ratings(after).values(), default=CERTAIN)
        known[position] = round(chance)
    return known[position]


def trap_ratings(lost: Position) -> dict[Line, int]:
    """The escape chance that each safe line leaves: lower is a better trap."""
    return {line: escape_chance(lost.after(line)) for line in lost.safe_lines()}


def trap_chances(game: Game) -> dict[Line, float]:
    """In a lost position: the model's chance of going on to win after each safe line."""
    if game.is_over or is_won(game.position):
        return {}
    return {line: rating / CERTAIN for line, rating in trap_ratings(game.position).items()}


def trapper(position: Position) -> tuple[Line, ...]:
    """Any winning line, else one of the best traps."""
    if is_won(position) or not position.safe:
        return perfect(position)
    ratings = trap_ratings(position)
    limit = min(ratings.values()) * SLACK
    return tuple(line for line in ratings if ratings[line] <= limit)
