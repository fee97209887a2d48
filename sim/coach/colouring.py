"""Lines coloured in any order, which may or may not be a position that a game can reach."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from sim.app.events import PointChosen, Pointer
from sim.engine import LINES, POINTS, TRIANGLES, Game, Side
from sim.ui.drawing import Drawing
from sim.ui.geometry import polygon
from sim.ui.gesture import Gesture

SHAPE = polygon(len(POINTS))


class Obstacle(Enum):
    """Why no game reaches a colouring."""

    UNEVEN = auto()
    BOTH_HAVE_TRIANGLES = auto()
    PLAYED_ON = auto()  # a triangle was closed before the last line


@dataclass(frozen=True)
class Colouring:
    colours: tuple[Side | None, ...] = (None,) * len(LINES)  # in the order of LINES

    @classmethod
    def of(cls, game: Game) -> Colouring:
        return cls(tuple(map(game.owner, LINES)))

    @cached_property
    def owners(self) -> dict[str, Side]:
        return {line: side for line, side in zip(LINES, self.colours, strict=True) if side}

    @cached_property
    def triangles(self) -> dict[str, Side]:
        """Each one-colour triangle, by its corners."""
        return {
            first + second[1]: side
            for first, second, third in TRIANGLES
            if (side := self.owners.get(first))
            and side is self.owners.get(second) is self.owners.get(third)
        }

    def lines_of(self, side: Side) -> list[str]:
        return [line for line, owner in self.owners.items() if owner is side]

    def painted(self, line: str, side: Side | None) -> Colouring:
        pairs = zip(LINES, self.colours, strict=True)
        return Colouring(tuple(side if each == line else old for each, old in pairs))

    def drawing(self, marks: dict[str, str] | None = None) -> Drawing:
        return Drawing(SHAPE, self.owners, triangles=self.triangles, marks=marks or {})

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
        return Game((reds, blues)[n % 2][n // 2] for n in range(len(self.owners)))


def read_painting(event: Pointer | PointChosen, gesture: Gesture) -> tuple[Gesture, str | None]:
    """As in a game, but a coloured line can be named again, and a tap on a line names it too."""
    match event:
        case PointChosen(point):
            return gesture.tap(point, taken=())
        case Pointer("up", spot) if gesture.pressed is None:
            return Gesture(), SHAPE.line_at(spot)
        case Pointer(phase, spot):
            return gesture.follow(phase, spot, SHAPE, taken=())
