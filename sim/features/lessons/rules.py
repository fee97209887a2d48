"""One step of a lesson, played on the board."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from sim.app.requests import Go
from sim.app.screen import Change, Screen, World
from sim.engine import Game, Hint, Opponent, winning_lines
from sim.features.lessons import FINISHED, LEARN
from sim.features.lessons.course import LESSONS, Lesson, Step
from sim.rounds.mode import Aid, Mode
from sim.rounds.round import Round
from sim.save.profile import Profile
from sim.ui.addresses import address_of


class LessonList(Screen):
    route = LEARN


@dataclass(frozen=True)
class LessonStep(Mode):
    lesson: Lesson
    number: int  # of the step, from 1

    route = LEARN
    parent = LEARN

    @classmethod
    def at(cls, path: list[str], world: World) -> LessonStep | None:
        for lesson in LESSONS:
            for number, step in enumerate(lesson.steps, start=1):
                if step_address(lesson, number) == address_of(LEARN, *path):
                    round_ = Round.start(step.player, world.seed, Game.parse(step.opening))
                    return cls(round_, lesson, number)
        return None

    @property
    def address(self) -> str:
        return step_address(self.lesson, self.number)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number - 1]

    @property
    def is_last_step(self) -> bool:
        return self.number == len(self.lesson.steps)

    @property
    def opponent(self) -> Opponent:
        return self.step.opponent

    @cached_property
    def has_slipped(self) -> bool:
        """A slip ends the step, so only the latest line can be one."""
        game = self.round.game
        last = len(game.lines) - 1
        if last not in self.round.player_moves:
            return False
        return game.lines[last] not in self.step.accepts(game.up_to(last))

    @property
    def is_over(self) -> bool:
        is_done = len(self.round.player_moves) == self.step.turns
        return is_done or self.has_slipped or self.round.game.is_over

    @property
    def hint(self) -> Hint:
        line = self.step.accepts(self.round.game)[0]
        return Hint(line, wins=line in winning_lines(self.round.game))

    def price(self, aid: Aid) -> int | None:
        is_offered = {
            Aid.UNDO: self.step.turns != 1 and (self.has_slipped or not self.is_over),
            Aid.HINT: self.step.has_hint,
            Aid.RESTART: self.step.turns != 1,
        }
        return 0 if is_offered[aid] else None

    def settle(self, before: Round, profile: Profile) -> Profile:
        if self.is_last_step and self.is_over and not self.has_slipped:
            return profile.updated(FINISHED, profile[FINISHED] | {self.lesson.slug})
        return profile

    def again(self, world: World) -> Change:
        if self.has_slipped:
            return super().again(world)
        if not self.is_last_step:
            return Change(request=Go(step_address(self.lesson, self.number + 1)))
        later = LESSONS[LESSONS.index(self.lesson) + 1 :]
        return Change(request=Go(step_address(later[0]) if later else address_of(LEARN)))


def step_address(lesson: Lesson, number: int = 1) -> str:
    return address_of(LEARN, lesson.slug, number) if number > 1 else address_of(LEARN, lesson.slug)
