"""One task of a lesson, played on the board."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from sim.engine import Game, Hint, Opponent, winning_lines
from sim.modes.syllabus import LESSONS, Lesson, Task
from sim.play.mode import Aid, Mode
from sim.play.round import Round
from sim.play.screen import Change, Go, World
from sim.player.profile import Profile


@dataclass(frozen=True)
class Learning(Mode):
    lesson: Lesson
    number: int  # of the task, from 1

    needs_letters = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Learning | None:
        for lesson in LESSONS:
            for number, task in enumerate(lesson.tasks, start=1):
                if task_address(lesson, number) == "/".join(["#/learn", *path]):
                    round_ = Round.start(task.player, world.seed, Game.parse(task.opening))
                    return cls(round_, lesson, number)
        return None

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.number - 1]

    @property
    def is_last_task(self) -> bool:
        return self.number == len(self.lesson.tasks)

    @property
    def opponent(self) -> Opponent:
        return self.task.opponent

    @cached_property
    def has_slipped(self) -> bool:
        """A slip ends the task, so only the latest line can be one."""
        game = self.round.game
        last = len(game.lines) - 1
        if last not in self.round.player_moves:
            return False
        return game.lines[last] not in self.task.accepts(game.up_to(last))

    @property
    def is_over(self) -> bool:
        is_done = len(self.round.player_moves) == self.task.turns
        return is_done or self.has_slipped or self.round.game.is_over

    @property
    def hint(self) -> Hint:
        line = self.task.accepts(self.round.game)[0]
        return Hint(line, wins=line in winning_lines(self.round.game))

    def price(self, aid: Aid) -> int | None:
        is_offered = {
            Aid.UNDO: self.task.turns != 1 and (self.has_slipped or not self.is_over),
            Aid.HINT: self.task.has_hint,
            Aid.RESTART: self.task.turns != 1,
        }
        return 0 if is_offered[aid] else None

    def settle(self, before: Round, profile: Profile) -> Profile:
        if self.is_last_task and self.is_over and not self.has_slipped:
            return replace(profile, lessons=profile.lessons | {self.lesson.slug})
        return profile

    def again(self, world: World) -> Change:
        if self.has_slipped:
            return super().again(world)
        if not self.is_last_task:
            return Change(request=Go(task_address(self.lesson, self.number + 1)))
        later = LESSONS[LESSONS.index(self.lesson) + 1 :]
        return Change(request=Go(task_address(later[0]) if later else "#/learn"))


def task_address(lesson: Lesson, number: int = 1) -> str:
    return f"#/learn/{lesson.slug}" + (f"/{number}" if number > 1 else "")
