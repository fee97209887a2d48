"""Why?: the future of the line that was drawn, and of the better one, one switch apart."""

from __future__ import annotations

from dataclasses import dataclass, replace

from sim.app.events import AlarmRang, Event, PointChosen, Pointer, Pressed, Touch
from sim.app.links import Link
from sim.app.requests import Back
from sim.app.screen import Change, Screen, World
from sim.app.subscriptions import Subscription, Timer
from sim.coach.future import Future
from sim.engine import Line, Rules
from sim.features.review import REVIEW, WHY
from sim.features.review.screens import Review, ReviewAction
from sim.features.sandbox import SANDBOX
from sim.rounds.mode import read_gesture
from sim.ui.actions import Do

PACE_MS = 2400  # long enough to read a line and its reason


@dataclass(frozen=True)
class Why(Screen):
    review: Review  # at the position in question; from the sandbox, its game is unfinished
    lines: tuple[Line, ...]  # the one drawn there and any better one; none if neither matters
    futures: tuple[Future, ...]
    chosen: int = 0
    is_playing: bool = True

    is_detour = True
    comes_by_link = True

    @classmethod
    def at(cls, world: World, step: int, link: Link) -> Why | None:
        if not 0 <= step <= len(link.game.lines):
            return None
        review, lines = Review(link, step), list[Line]()
        before = review.shown
        if link.game.is_over and (mistake := review.coming_mistake):
            before, lines = mistake.before, [mistake.line, mistake.better]
        elif review.is_at_best_find:
            lines = [link.game.lines[review.step]]
        starts = [before.after(line) for line in lines] or [before]
        return cls(review, tuple(lines), tuple(map(Future.of, starts)))

    @property
    def address(self) -> str:
        return WHY.address(self.review.step, self.review.link, rules=self.rules)

    @property
    def parent(self) -> str:
        link = self.review.link
        return link.address(REVIEW if link.game.is_over else SANDBOX)

    @property
    def rules(self) -> Rules:
        return self.review.rules

    @property
    def future(self) -> Future:
        return self.futures[self.chosen]

    def update(self, event: Event, world: World) -> Change:
        future = self.future
        match event:
            case Pointer() | PointChosen() if future.takes_a_defence:
                return self._touch(event, world)
            case Pressed(Do.WHY) | AlarmRang() if not future.is_at_end:
                return self._showing(future.at(future.step + 1), is_playing=self.is_playing)
            case Pressed(ReviewAction.PROOF_BACK) if future.step > future.start:
                return self._showing(future.at(future.step - 1), is_playing=False)
            case Pressed(ReviewAction.DEFEND) if earlier := future.before_a_defence():
                return self._showing(earlier, is_playing=False)
            case Pressed(ReviewAction.FUTURE, line) if line in self.lines:
                return Change(replace(self, chosen=self.lines.index(line), is_playing=True))
            case Pressed(Do.CLOSE | Do.ESCAPE):
                return Change(request=Back())
        return Change()

    def subscriptions(self) -> list[Subscription]:
        is_due = self.is_playing and not self.future.is_at_end
        return [Timer(AlarmRang(self.future), PACE_MS)] if is_due else []

    def _touch(self, event: Touch, world: World) -> Change:
        gesture, line = read_gesture(event, world.gesture, self.future.shown)
        # A touch stops the play, so that the board does not move on under half a line.
        future = self.future.defended(line) if line else self.future
        return self._showing(future, is_playing=bool(line))._replace(gesture=gesture)

    def _showing(self, future: Future, *, is_playing: bool) -> Change:
        futures = (*self.futures[: self.chosen], future, *self.futures[self.chosen + 1 :])
        return Change(replace(self, futures=futures, is_playing=is_playing))
