"""A game is the lines drawn so far. Everything else about it is derived."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from sim.engine.board import (
    BIT,
    POINTS,
    TRIANGLES,
    Line,
    Point,
    Side,
    Triangle,
    forbidden_by,
    lines_in,
    mask_of,
)
from sim.engine.notation import read_line, read_lines
from sim.engine.position import Position


class Kind(StrEnum):
    """Who can still draw a free line safely."""

    SHARED = "shared"
    FIRST_RESERVE = "first-reserve"
    SECOND_RESERVE = "second-reserve"
    DEAD = "dead"


@dataclass(frozen=True, init=False)
class Game:
    """An immutable, legal sequence of lines. `after` gives the next game."""

    lines: tuple[Line, ...]

    def __init__(self, lines: Iterable[str] = ()) -> None:
        """Each line is a `Line`, or is spelt in any way that `parse` takes."""
        drawn = []
        mine = theirs = 0
        closed = False
        for number, word in enumerate(read_lines(lines) if isinstance(lines, str) else lines, 1):
            line = word if type(word) is Line else read_line(word, number)
            if closed:
                raise ValueError(f"line {number} ({line}) comes after a triangle ended the game")
            if BIT[line] & (mine | theirs):
                raise ValueError(f"line {number} ({line}) is already drawn")
            closed = bool(BIT[line] & forbidden_by(mine))
            mine, theirs = theirs, mine | BIT[line]
            drawn.append(line)
        object.__setattr__(self, "lines", tuple(drawn))

    @classmethod
    def parse(cls, text: str) -> Game:
        """The game written as `"AB CD AC"`. A `ValueError` names the line at fault."""
        return cls(read_lines(text))

    @classmethod
    def reaching(cls, position: Position) -> Game:
        """A game that leads to an unfinished `position`, each side drawing alphabetically."""
        mine, theirs = list(lines_in(position.mine)), list(lines_in(position.theirs))
        turns = (mine, theirs) if len(mine) == len(theirs) else (theirs, mine)
        return cls(tuple(turns[n % 2][n // 2] for n in range(len(mine) + len(theirs))))

    def __str__(self) -> str:
        return " ".join(self.lines)

    def after(self, line: str) -> Game:
        return Game((*self.lines, line))

    def up_to(self, count: int) -> Game:
        """The game as it stood after `count` lines."""
        return Game(self.lines[:count])

    def relabelled(self, labels: Sequence[Point]) -> Game:
        """The same game with A, B, C… renamed to `labels`."""
        if sorted(labels) != list(POINTS):
            raise ValueError("the labels must be the points A to F, each once")
        renamed = dict(zip(POINTS, labels, strict=True))
        return Game(
            tuple(Line.between(*(renamed[end] for end in line.ends)) for line in self.lines)
        )

    @property
    def side_to_move(self) -> Side:
        return Side.SECOND if len(self.lines) % 2 else Side.FIRST

    @cached_property
    def position(self) -> Position:
        side = self.side_to_move
        return Position(mask_of(self.lines_of(side)), mask_of(self.lines_of(side.other)))

    def lines_of(self, side: Side) -> tuple[Line, ...]:
        return self.lines[0::2] if _as_side(side) is Side.FIRST else self.lines[1::2]

    def owner(self, line: str) -> Side | None:
        line = read_line(line, 1)
        if line not in self.lines:
            return None
        return Side.SECOND if self.lines.index(line) % 2 else Side.FIRST

    def free_lines(self) -> tuple[Line, ...]:
        return lines_in(self.position.free)

    def safe_lines(self, side: Side | None = None) -> tuple[Line, ...]:
        """The free lines that close no triangle for `side`, by default the side to move."""
        is_to_move = side is None or _as_side(side) is self.side_to_move
        return lines_in(self.position.safe if is_to_move else self.position.safe_for_them)

    def kinds(self) -> dict[Line, Kind]:
        """The kind of every free line."""
        first, second = self.safe_lines(Side.FIRST), self.safe_lines(Side.SECOND)
        kind_if_safe_for = {
            (True, True): Kind.SHARED,
            (True, False): Kind.FIRST_RESERVE,
            (False, True): Kind.SECOND_RESERVE,
            (False, False): Kind.DEAD,
        }
        return {line: kind_if_safe_for[line in first, line in second] for line in self.free_lines()}

    @cached_property
    def losing_triangles(self) -> tuple[Triangle, ...]:
        """Every triangle that the last line closed."""
        own = set(self.lines_of(self.side_to_move.other))
        return tuple(triangle for triangle in TRIANGLES if own.issuperset(triangle))

    @property
    def is_over(self) -> bool:
        return bool(self.losing_triangles)

    @property
    def winner(self) -> Side | None:
        return self.side_to_move if self.is_over else None


def _as_side(side: str) -> Side:
    """Calling an enum is slow, so a `Side` is passed straight through."""
    return side if type(side) is Side else Side(side)
