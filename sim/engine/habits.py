"""Rules of thumb that people play Sim by. Each narrows a position down to the lines it likes."""

from collections.abc import Callable, Iterable

from sim.engine.board import Line, forbidden_by, lines_in
from sim.engine.position import Position
from sim.engine.solver import is_drawn, lines_left, sound_lines

Habit = Callable[[Position], tuple[Line, ...]]


def best_of(lines: Iterable[Line], score: Callable[[Line], float]) -> tuple[Line, ...]:
    """The lines that tie for the highest score."""
    scores = {line: score(line) for line in lines}
    best = max(scores.values(), default=0)
    return tuple(line for line in scores if scores[line] == best)


def reckless(position: Position) -> tuple[Line, ...]:
    """Any free line."""
    return lines_in(position.free)


def careful(position: Position) -> tuple[Line, ...]:
    """Any safe line, while there is one."""
    return position.safe_lines() or reckless(position)


def counter(position: Position) -> tuple[Line, ...]:
    """The biggest lead in safe lines."""

    def lead(line: Line) -> int:
        after = position.after(line)
        return after.safe_for_them.bit_count() - after.safe.bit_count()

    return best_of(position.safe_lines(), lead) or reckless(position)


def hoarder(position: Position) -> tuple[Line, ...]:
    """The most safe lines for itself, whatever the other side has."""
    return best_of(careful(position), lambda line: position.after(line).safe_for_them.bit_count())


def spender(position: Position) -> tuple[Line, ...]:
    """Shared lines first, and reserves only when those run out."""
    return lines_in(position.safe & ~forbidden_by(position.theirs)) or careful(position)


def perfect(position: Position) -> tuple[Line, ...]:
    """Any winning line, else any that draws, else any safe one."""
    return sound_lines(position) or reckless(position)


def exact(position: Position) -> tuple[Line, ...]:
    """The quickest win, else a draw, else the longest defence."""
    if is_drawn(position):
        return sound_lines(position)
    best = lines_left(position) - 1
    lines = (line for line in position.safe_lines() if lines_left(position.after(line)) == best)
    return tuple(lines) or reckless(position)


def blend(position: Position, weights: dict[Habit, float]) -> dict[Line, float]:
    """Each line's chance, if a habit is picked by weight and then one of its lines evenly."""
    chances: dict[Line, float] = {}
    for habit, weight in weights.items():
        lines = habit(position)
        for line in lines:
            chances[line] = chances.get(line, 0) + weight / len(lines)
    return dict(sorted(chances.items()))
