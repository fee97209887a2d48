"""Five points are not enough: the player finds a colouring of them with no triangle."""

from __future__ import annotations

from dataclasses import dataclass, replace

from sim.app.events import PointChosen, Pointer
from sim.app.requests import Go
from sim.app.screen import Change, World
from sim.app.state import State
from sim.coach.brushes import BRUSHES, brush_buttons, colouring_text
from sim.coach.colouring import Colouring, read_painting
from sim.engine import Side
from sim.features.lessons.frame import praise_card, step_page
from sim.features.lessons.place import Place, StepScreen
from sim.features.lessons.steps import PentagonStep
from sim.messages import _
from sim.ui.board import Board
from sim.ui.gesture import Gesture
from sim.ui.markup import NOTHING, join
from sim.ui.page import Page
from sim.ui.widgets import button, row


@dataclass(frozen=True)
class Pentagon(StepScreen):
    colouring: Colouring
    brush: Side | None = Side.FIRST
    shows_hint: bool = False

    @classmethod
    def at(cls, path: list[str], world: World) -> Pentagon | None:
        place = Place.at(path)
        if place is None or not isinstance(place.step, PentagonStep):
            return None
        return cls(place, Colouring.blank(5))

    @property
    def is_over(self) -> bool:
        return all(self.colouring.colours) and not self.colouring.triangles

    def touch(self, event: Pointer | PointChosen, gesture: Gesture, world: World) -> Change:
        if self.is_over:
            return Change()
        gesture, line = read_painting(event, gesture, self.colouring.shape)
        if line is None:
            return Change(gesture=gesture)
        after = replace(self, colouring=self.colouring.painted(line, self.brush))
        return Change(after, self.place.finished(world.profile) if after.is_over else None)

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "brush" and value in BRUSHES:
            return Change(replace(self, brush=BRUSHES[value]))
        if action == "hint":
            return Change(replace(self, shows_hint=True))
        if action == "again" and self.is_over:
            return Change(request=Go(self.place.next_address))
        return Change()


def page(state: State, screen: Pentagon) -> Page:
    colouring, message = screen.colouring, _message(screen)
    board = Board(
        colouring.drawing(),
        "over" if screen.is_over else "yours",
        screen.brush or Side.FIRST,
        repaints=True,
    )
    panel = join(
        brush_buttons(screen.brush), row(button("hint", _("Hint"), is_off=screen.shows_hint))
    )
    result = praise_card(screen.place, message) if screen.is_over else NOTHING
    return step_page(
        state,
        screen.place,
        message,
        colouring_text(colouring),
        board,
        panel,
        result,
        is_done=screen.is_over,
    )


def _message(screen: Pentagon) -> str:
    if screen.is_over:
        return _(
            "Each colour makes a ring of five lines, and no triangle. So on five points Sim can "
            "end in a draw. Now try six."
        )
    if screen.shows_hint:
        return _("Make the five outer lines red, and the star inside them blue.")
    if screen.colouring.triangles:
        return _("That triangle is all one colour. Give one of its lines the other colour.")
    return _(
        "You colour for both sides, on just five points. Make all ten lines red or blue, "
        "with no triangle of one colour."
    )
