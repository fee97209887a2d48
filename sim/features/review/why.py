"""Why?: the future of the line that was drawn, and of the better one, one switch apart."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, replace

from sim.app.events import PointChosen, Pointer
from sim.app.links import read_link
from sim.app.requests import Back
from sim.app.screen import Change, Screen, World
from sim.coach.future import Future
from sim.engine import Line
from sim.features.review import REVIEW, WHY, why_address
from sim.features.review.rules import Review
from sim.rounds.mode import read_gesture
from sim.ui.addresses import address_of
from sim.ui.gesture import Gesture

PACE_MS = 2400  # long enough to read a line and its reason


@dataclass(frozen=True)
class Why(Screen):
    review: Review  # at the position in question; from the sandbox, its game is unfinished
    lines: tuple[Line, ...]  # the one drawn there and any better one; none if neither matters
    futures: tuple[Future, ...]
    chosen: int = 0
    is_playing: bool = True

    route = WHY
    is_detour = True
    comes_by_link = True
    on_any_board = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Why | None:
        if not path:
            return None
        link = read_link(path[1:], world.points)
        if path[0] not in map(str, range(len(link.game.lines) + 1)):
            return None
        review, lines = Review(link, int(path[0])), list[Line]()
        if link.game.is_over and (mistake := review.coming_mistake):
            lines = [mistake.line, mistake.better]
        elif review.is_at_best_find:
            lines = [link.game.lines[review.step]]
        starts = [review.shown.after(line) for line in lines] or [review.shown]
        return cls(review, tuple(lines), tuple(map(Future.of, starts)))

    @property
    def address(self) -> str:
        return why_address(self.review.link, self.review.step)

    @property
    def parent(self) -> str:
        link = self.review.link
        route = REVIEW if link.game.is_over else "sandbox"
        return link.address(route).removeprefix(address_of(points=self.points)).lstrip("/")

    @property
    def points(self) -> int:
        return self.review.points

    @property
    def future(self) -> Future:
        return self.futures[self.chosen]

    def press(self, action: str, value: str, world: World) -> Change:
        future = self.future
        match action:
            case "why" if not future.is_at_end:
                return self._showing(future.at(future.step + 1), is_playing=self.is_playing)
            case "proof-back" if future.step > future.start:
                return self._showing(future.at(future.step - 1), is_playing=False)
            case "defend" if earlier := future.before_a_defence():
                return self._showing(earlier, is_playing=False)
            case "future" if value in self.lines:
                return Change(replace(self, chosen=self.lines.index(value), is_playing=True))
            case "close" | "escape":
                return Change(request=Back())
        return Change()

    def touch(self, event: Pointer | PointChosen, gesture: Gesture, world: World) -> Change:
        if not self.future.takes_a_defence:
            return Change()
        gesture, line = read_gesture(event, gesture, self.future.shown)
        # A touch stops the play, so that the board does not move on under half a line.
        future = self.future.defended(line) if line else self.future
        return self._showing(future, is_playing=bool(line))._replace(gesture=gesture)

    def alarms(self) -> dict[Hashable, int]:
        return {self.future: PACE_MS} if self.is_playing and not self.future.is_at_end else {}

    def wake(self, alarm: Hashable, world: World) -> Change:
        return self.press("why", "", world)

    def _showing(self, future: Future, *, is_playing: bool) -> Change:
        futures = (*self.futures[: self.chosen], future, *self.futures[self.chosen + 1 :])
        return Change(replace(self, futures=futures, is_playing=is_playing))
