from __future__ import annotations

from dataclasses import dataclass, replace
from math import ceil

from sim.app.requests import Print
from sim.app.screen import Change, Screen, World
from sim.engine import Puzzle, all_puzzles
from sim.features.worksheets import PRINT, blank_boards_at
from sim.ui.addresses import address_of
from sim.ui.grades import GRADES

SIZES = (5, 6, 7)
PUZZLES_ON_A_SHEET = 9


@dataclass(frozen=True)
class Worksheet(Screen):
    """Its address holds the choices, such as `#/print/boards-5` or `#/print/puzzles-3/sheet-2`."""

    points: int = 6  # of each blank board
    grade: int | None = None  # None for blank boards
    sheet: int = 1  # which of the grade's

    route = PRINT
    is_detour = True
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Worksheet:
        worksheet = cls()
        for part in path:
            name, _dash, value = part.partition("-")
            worksheet = worksheet._choosing(name, value)
        return worksheet

    @property
    def address(self) -> str:
        if self.grade:
            sheet = [f"sheet-{self.sheet}"] if self.sheet > 1 else []
            return address_of(PRINT, f"puzzles-{self.grade}", *sheet)
        return blank_boards_at(self.points)

    @property
    def address_to_share(self) -> str:
        return self.address

    @property
    def sheets(self) -> range:
        return range(1, ceil(len(self._of_the_grade()) / PUZZLES_ON_A_SHEET) + 1)

    @property
    def puzzles(self) -> dict[int, Puzzle]:
        """By number. They are dealt out like cards, so that every sheet goes from easy to hard."""
        return dict(self._of_the_grade()[self.sheet - 1 :: len(self.sheets)])

    def press(self, action: str, value: str, world: World) -> Change:
        match action:
            case "print":
                return Change(request=Print())
            case "blank" if self.grade:
                return Change(Worksheet(self.points))
            case "graded" if not self.grade:
                return Change(Worksheet(self.points, grade=min(GRADES)))
        return Change(self._choosing(action, value))

    def _choosing(self, name: str, value: str) -> Worksheet:
        """A choice that does not exist changes nothing."""
        match name:
            case "boards" if value in map(str, SIZES):
                return Worksheet(points=int(value))
            case "puzzles" if value in map(str, GRADES):
                return Worksheet(self.points, grade=int(value))
            case "sheet" if value in map(str, self.sheets):
                return replace(self, sheet=int(value))
        return self

    def _of_the_grade(self) -> list[tuple[int, Puzzle]]:
        numbered = enumerate(all_puzzles(), start=1)
        return [(number, puzzle) for number, puzzle in numbered if puzzle.grade == self.grade]
