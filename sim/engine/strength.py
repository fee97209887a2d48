"""Exact chances of winning, found by walking the whole game tree rather than by sampling."""

from dataclasses import dataclass
from math import isclose

from sim.engine.board import BIT, Line
from sim.engine.game import Game
from sim.engine.notation import read_line
from sim.engine.opponents import HabitOpponent, Opponent
from sim.engine.position import Position, class_of

# At each turn, this many positions are shown to an opponent in a second order of their lines.
_ORDER_CHECKS = 500


@dataclass(slots=True)
class _Arrival:
    """The chance of reaching a position, and the first and the latest game found to reach it."""

    chance: float
    lines: tuple[Line, ...]
    other_lines: tuple[Line, ...] | None = None


def first_wins(first: Opponent, second: Opponent, *, symmetric: bool = False) -> float:
    """The chance that `first`, drawing first, beats `second`.

    Each is asked once about every position that it can meet, so it must ignore move order. One
    that is caught reading it raises a `ValueError`.

    `symmetric` promises that both treat relabelled positions alike, as the built-in opponents are
    known to. Then one position stands for its whole class, which is far quicker.
    """
    by_class = symmetric or all(isinstance(each, HabitOpponent) for each in (first, second))
    won, turn = 0.0, 0
    layer = {Position(): _Arrival(1.0, ())}
    while layer:
        opponent = second if turn % 2 else first
        if not by_class:
            _check_order_is_ignored(opponent, layer)
        layer, closed = _play_a_turn(opponent, layer, by_class=by_class)
        won += closed if turn % 2 else 0
        turn += 1
    return min(won, 1.0)  # rounding can add a hair


def _play_a_turn(
    opponent: Opponent, layer: dict[Position, _Arrival], *, by_class: bool
) -> tuple[dict[Position, _Arrival], float]:
    """The positions after one more line, and the chance that this line closes a triangle."""
    following: dict[Position, _Arrival] = {}
    closed = 0.0
    for position, arrival in layer.items():
        if not position.safe:
            closed += arrival.chance
            continue
        game = Game(arrival.lines)
        safe = game.position.safe
        for line, probability in _chances(opponent, game).items():
            chance = arrival.chance * probability
            if not BIT[line] & safe:
                closed += chance
                continue
            after, lines = game.position.after(line), (*game.lines, line)
            key = class_of(after) if by_class else after
            if known := following.get(key):
                known.chance += chance
                known.other_lines = lines
            else:
                following[key] = _Arrival(chance, lines)
    return following, closed


def _chances(opponent: Opponent, game: Game) -> dict[Line, float]:
    """The opponent's answer as `choose` reads it: weights, which need not add up to 1."""
    weights = opponent(game)
    total, free = sum(weights.values()), game.position.free
    if not total > 0:
        raise ValueError(f'an opponent gives no line a chance after "{game}"')
    chances: dict[Line, float] = {}
    for word, weight in weights.items():
        if weight:
            line = read_line(word, len(game.lines) + 1)
            if not BIT[line] & free:
                raise ValueError(f'an opponent draws {line} again after "{game}"')
            chances[line] = chances.get(line, 0) + weight / total
    return chances


def _check_order_is_ignored(opponent: Opponent, layer: dict[Position, _Arrival]) -> None:
    """A spot check, since there are far too many orders to try them all."""
    pairs = [(a.lines, a.other_lines) for p, a in layer.items() if a.other_lines and p.safe]
    for pair in pairs[:: 1 + len(pairs) // _ORDER_CHECKS]:
        one, other = map(Game, pair)
        these, those = _chances(opponent, one), _chances(opponent, other)
        if not all(isclose(these.get(line, 0), those.get(line, 0)) for line in these | those):
            raise ValueError(
                f'an opponent answers "{one}" and "{other}" differently, '
                "but its chances must depend on the position alone"
            )
