"""The screens that only show things. A view is chosen by a screen's class."""

from dataclasses import dataclass

from sim.play.screen import Screen


class Shelves(Screen):
    pass


class UnknownAddress(Screen):
    @property
    def stands_in(self) -> bool:
        return True


class Menu(Screen):
    pass


class Guide(Screen):
    is_detour = True
    parent = "#/"


class PuzzleList(Screen):
    pass


class LessonList(Screen):
    pass


@dataclass(frozen=True)
class BrokenLink(Screen):
    cause: str

    comes_by_link = True

    def way_back(self, address: str) -> str:
        return ""
