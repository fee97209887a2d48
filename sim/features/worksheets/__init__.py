"""Blank boards and puzzles, to print for a class."""

from sim.app.feature import Feature
from sim.engine import SIX
from sim.ui.addresses import Part, Route, optional, segment


def _numbered(name: str) -> Part[int | None]:
    return optional(segment(lambda text: int(text.removeprefix(name)), f"{name}{{}}".format))


_IGNORED = Part[None](lambda path, _rules: path.clear(), lambda _nothing: "")
PRINT = (
    Route("print") / _numbered("boards-") / _numbered("puzzles-") / _numbered("sheet-") / _IGNORED
)


def blank_boards_at(points: int) -> str:
    return PRINT.address(None if points == SIX.points else points, None, None, None)


FEATURE = Feature(
    __name__,
    routes=(PRINT,),
    styles=("styles.css",),
    tour=("#/print", "#/print/puzzles-3/sheet-2", "help", "close, blank"),
)
