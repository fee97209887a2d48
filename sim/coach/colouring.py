"""Lines coloured in any order, which may or may not be a position that a game can reach."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import combinations

from sim.app.events import PointChosen, Pointer, Touch
from sim.engine import Game, Rules, Side
from sim.ui.drawing import Drawing, shape_of
from sim.ui.geometry import Polygon
from sim.ui.gesture import Gesture


class Obstacle(Enum):
    """Why no game reaches a colouring."""

    UNEVEN = auto()
    BOTH_HAVE_TRIANGLES = auto()
    PLAYED_ON = auto()  # a triangle was closed before the last line


@dataclass(frozen=True)
class Colouring:
    shape: Polygon
    colours: tuple[Side | None, ...]  # in the order of the shape's lines

    @classmethod
    def blank(cls, rules: Rules) -> Colouring:
        return cls.of(Game(rules=rules))

    @classmethod
    def of(cls, game: Game) -> Colouring:
        shape = shape_of(game)
        return cls(shape, tuple(map(game.owner, shape.lines)))

    @property
    def points(self) -> int:
        return len(self.shape.points)

    @cached_property
    def owners(self) -> dict[str, Side]:
        pairs = zip(self.shape.lines, self.colours, strict=True)
        return {line: side for line, side in pairs if side}

    @cached_property
    def triangles(self) -> dict[str, Side]:
        """Each one-colour triangle, by its corners."""
        owner = self.owners.get
        return {
            a + b + c: side
            for a, b, c in combinations(self.shape.points, 3)
            if (side := owner(a + b)) and side is owner(a + c) is owner(b + c)
        }

    def lines_of(self, side: Side) -> list[str]:
        return [line for line, owner in self.owners.items() if owner is side]

    def painted(self, line: str, side: Side | None) -> Colouring:
        pairs = zip(self.shape.lines, self.colours, strict=True)
        return Colouring(self.shape, tuple(side if each == line else old for each, old in pairs))

    def drawing(self, marks: dict[str, str] | None = None) -> Drawing:
        return Drawing(self.shape, self.owners, triangles=self.triangles, marks=marks or {})

    def as_game(self) -> Game | Obstacle:
        reds, blues = map(self.lines_of, Side)
        if len(reds) - len(blues) not in (0, 1):
            return Obstacle.UNEVEN
        if len({*self.triangles.values()}) > 1:
            return Obstacle.BOTH_HAVE_TRIANGLES
        last_drawn = reds if len(reds) > len(blues) else blues
        if self.triangles:
            closing = [line for line in last_drawn if not self.painted(line, None).triangles]
            if not closing:
                return Obstacle.PLAYED_ON
            last_drawn.sort(key=lambda line: line == closing[0])
        return Game([(reds, blues)[n % 2][n // 2] for n in range(len(self.owners))], self.points)


def read_painting(event: Touch, gesture: Gesture, shape: Polygon) -> tuple[Gesture, str | None]:
    """As in a game, but a coloured line can be named again, and a tap on a line names it too."""
    match event:
        case PointChosen(point):
            return gesture.tap(point, taken=())
        case Pointer("up", spot) if gesture.pressed is None:
            return Gesture(), shape.line_at(spot)
        case Pointer(phase, spot):
            return gesture.follow(phase, spot, shape, taken=())
