"""What a board shows. It need not be a legal game, or a game at all."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from sim.engine import Game, Kind, Side
from sim.ui.geometry import Polygon, polygon

FirstColour = Literal["red", "orange"]  # the first side is orange in Streak


class Badge(NamedTuple):
    kind: Kind
    verdict: Literal["wins", "draws", "loses"] | None = None
    first: FirstColour = "red"

    @property
    def is_oranges(self) -> bool:
        return self.kind is Kind.FIRST_RESERVE and self.first == "orange"


class Pencil(NamedTuple):
    """A line that is talked about, but not drawn."""

    side: Side
    mark: str  # "played", "better", "sure" or "most"
    number: int = 0  # its place in a set that is being counted


def numbered(lines: Iterable[str], side: Side, mark: str) -> dict[str, Pencil]:
    return {line: Pencil(side, mark, number) for number, line in enumerate(lines, start=1)}


@dataclass(frozen=True)
class Drawing:
    shape: Polygon
    owners: Mapping[str, Side] = field(default_factory=dict)  # by line
    latest: str = ""
    triangles: Mapping[str, Side] = field(default_factory=dict)  # those filled in, by corners
    marks: Mapping[str, str] = field(default_factory=dict)  # words for the CSS, by point or line
    badges: Mapping[str, Badge] = field(default_factory=dict)  # by line
    pencils: Mapping[str, Pencil] = field(default_factory=dict)  # by line

    @cached_property
    def line_marks(self) -> dict[str, str]:
        """The marks of each line that has any, those of the latest and of triangles included."""
        losing = {a + b for corners in self.triangles for a, b in combinations(corners, 2)}
        given = {**self.marks, **{line: pencil.mark for line, pencil in self.pencils.items()}}
        words = {
            line: ("latest" * (line == self.latest), "losing" * (line in losing), given.get(line))
            for line in (self.latest, *losing, *given)
            if len(line) == 2
        }
        return {line: " ".join(filter(None, marks)) for line, marks in words.items()}


def drawing_of(
    game: Game,
    marks: Mapping[str, str] | None = None,
    badges: Mapping[str, Badge] | None = None,
    pencils: Mapping[str, Pencil] | None = None,
) -> Drawing:
    return Drawing(
        shape_of(game),
        dict(game.owners.items()),
        game.lines[-1] if game.lines else "",
        dict.fromkeys(corners_of(game), game.last_mover) if game.lines else {},
        marks or {},
        badges or {},
        pencils or {},
    )


def shape_of(game: Game) -> Polygon:
    return polygon(game.points)


def corners_of(game: Game) -> list[str]:
    """Each triangle that ended the game, like `"ABC"`."""
    return ["".join(sorted({*"".join(triangle)})) for triangle in game.closed]
