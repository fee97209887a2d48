"""The computer's players. Each maps a game to the chance of every line that it might draw."""

from collections.abc import Callable
from random import Random

from sim.engine.board import Line
from sim.engine.game import Game
from sim.engine.habits import Habit, blend, careful, counter, exact, perfect, reckless
from sim.engine.position import Position
from sim.engine.solver import solver_for
from sim.engine.traps import trapper

Opponent = Callable[[Game], dict[Line, float]]


class HabitOpponent:
    """An opponent that picks a habit, by weight, at every move. It sees no order and no labels."""

    def __init__(self, weights: dict[Habit, float]) -> None:
        self._weights = weights

    def __call__(self, game: Game) -> dict[Line, float]:
        if game.is_over:
            raise ValueError("the game is over, so there is no line to draw")
        if game.rules.several_lines:
            raise ValueError("this opponent draws one line in a turn")
        return self.chances_in(game.position)

    def chances_in(self, position: Position) -> dict[Line, float]:
        return blend(position, solver_for(position.rules), self._weights)


EASY = HabitOpponent({careful: 0.7, reckless: 0.3})
MEDIUM = HabitOpponent({counter: 0.5, careful: 0.5})
HARD = HabitOpponent({trapper: 1.0})
BEST_PLAY = HabitOpponent({exact: 1.0})


def streak_opponent(wins: int) -> Opponent:
    """The Streak AI after `wins` wins: perfect but for loose moves, which never quite stop."""
    if wins < 0:
        raise ValueError(f"wins cannot be negative, but it is {wins}")
    looseness = 0.04 + 0.86 * 0.82**wins
    return HabitOpponent({careful: looseness, perfect: 1 - looseness})


def choose(opponent: Opponent, game: Game, random: Random) -> Line:
    """One line, drawn from the opponent's distribution."""
    chances = opponent(game)
    return random.choices(list(chances), list(chances.values()))[0]
