"""Blank boards and puzzles, to print for a class."""

from sim.app.feature import Feature, Occasion
from sim.app.links import Link
from sim.messages import _
from sim.ui.addresses import USUAL_POINTS, address_of
from sim.ui.markup import Html
from sim.ui.widgets import choice, icon

PRINT = "print"


def blank_boards_at(points: int) -> str:
    return address_of(PRINT) if points == USUAL_POINTS else address_of(PRINT, f"boards-{points}")


def _in_a_list(link: Link) -> Html:
    note = _("Boards and puzzles to print")
    return choice(blank_boards_at(link.game.points), icon("printer"), _("Worksheets"), note, None)


FEATURE = Feature(
    __name__,
    routes=(PRINT,),
    styles=("styles.css",),
    tour=("#/print", "#/print/puzzles-3/sheet-2", "help", "close, blank"),
    offers={Occasion.EXPLORING: _in_a_list},
)
