"""A game is the lines drawn so far. Everything else about it is derived."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from sim.engine.board import (
    BIT,
    USUAL_SIZE,
    Board,
    Line,
    Point,
    Side,
    Triangle,
    board_of,
    forbidden_by,
    lines_in,
    mask_of,
)
from sim.engine.notation import read_line, read_lines
from sim.engine.position import Position, position_on


class Kind(StrEnum):
    """Who can still draw a free line safely."""

    SHARED = "shared"
    FIRST_RESERVE = "first-reserve"
    SECOND_RESERVE = "second-reserve"
    DEAD = "dead"


@dataclass(frozen=True, init=False, repr=False)
class Game:
    """An immutable, legal sequence of lines. `after` gives the next game."""

    lines: tuple[Line, ...]
    points: int

    def __init__(self, lines: Iterable[str] = (), points: int = USUAL_SIZE) -> None:
        """Each line is a `Line`, or is spelt in any way that `parse` takes."""
        on_board = board_of(points).mask
        words = read_lines(lines, points) if isinstance(lines, str) else lines
        drawn = []
        mine = theirs = 0
        closed = False
        for number, word in enumerate(words, 1):
            if type(word) is Line and BIT[word] & on_board:
                line = word
            else:
                line = read_line(word, number, points)
            if closed:
                raise ValueError(f"line {number} ({line}) comes after a triangle ended the game")
            if BIT[line] & (mine | theirs):
                raise ValueError(f"line {number} ({line}) is already drawn")
            closed = bool(BIT[line] & forbidden_by(mine))
            mine, theirs = theirs, mine | BIT[line]
            drawn.append(line)
        object.__setattr__(self, "lines", tuple(drawn))
        object.__setattr__(self, "points", points)

    @classmethod
    def parse(cls, text: str, points: int = USUAL_SIZE) -> Game:
        """The game written as `"AB CD AC"`. A `ValueError` names the line at fault."""
        return cls(read_lines(text, points), points)

    @classmethod
    def reaching(cls, position: Position) -> Game:
        """A game that leads to an unfinished `position`, each side drawing alphabetically."""
        return cls(position.in_order(), position.points)

    def __repr__(self) -> str:
        size = "" if self.points == USUAL_SIZE else f", points={self.points}"
        return f"Game(lines={self.lines!r}{size})"

    def __str__(self) -> str:
        return " ".join(self.lines)

    def after(self, line: str) -> Game:
        return Game((*self.lines, line), self.points)

    def up_to(self, count: int) -> Game:
        """The game as it stood after `count` lines."""
        return Game(self.lines[:count], self.points)

    def relabelled(self, labels: Sequence[Point]) -> Game:
        """The same game with A, B, C… renamed to `labels`."""
        points = self.board.points
        if sorted(labels) != list(points):
            raise ValueError(f"the labels must be the points A to {points[-1]}, each once")
        renamed = dict(zip(points, labels, strict=True))
        lines = (Line.between(*(renamed[end] for end in line.ends)) for line in self.lines)
        return Game(lines, self.points)

    @property
    def board(self) -> Board:
        return board_of(self.points)

    @property
    def side_to_move(self) -> Side:
        return Side.SECOND if len(self.lines) % 2 else Side.FIRST

    @cached_property
    def position(self) -> Position:
        side = self.side_to_move
        mine, theirs = mask_of(self.lines_of(side)), mask_of(self.lines_of(side.other))
        return position_on(self.points, mine, theirs)

    def lines_of(self, side: Side) -> tuple[Line, ...]:
        return self.lines[0::2] if _as_side(side) is Side.FIRST else self.lines[1::2]

    def owner(self, line: str) -> Side | None:
        line = read_line(line, 1, self.points)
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
        return tuple(triangle for triangle in self.board.triangles if own.issuperset(triangle))

    @cached_property
    def is_over(self) -> bool:
        """Only on five points can the board fill with no triangle, which is a draw."""
        return bool(self.losing_triangles) or len(self.lines) == len(self.board.lines)

    @property
    def winner(self) -> Side | None:
        return self.side_to_move if self.losing_triangles else None


def _as_side(side: str) -> Side:
    """Calling an enum is slow, so a `Side` is passed straight through."""
    return side if type(side) is Side else Side(side)
