"""One step's place in the course: its address, what finishing it saves, and what comes next."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from sim.app.screen import Screen
from sim.features.lessons import LEARN
from sim.features.lessons.course import LESSONS
from sim.features.lessons.saved import FINISHED, STEPS_REACHED
from sim.features.lessons.steps import AnyStep, Lesson
from sim.save.profile import Profile
from sim.ui.addresses import address_of


class Place(NamedTuple):
    lesson: Lesson
    number: int = 1

    @classmethod
    def at(cls, path: list[str]) -> Place | None:
        places = (cls(each, n + 1) for each in LESSONS for n in range(len(each.steps)))
        return next((each for each in places if path in each._paths), None)

    @property
    def _paths(self) -> tuple[list[str], ...]:
        return list(self.path[1:]), [self.lesson.slug, str(self.number)]

    @classmethod
    def reached(cls, lesson: Lesson, profile: Profile) -> Place:
        number = profile[STEPS_REACHED].get(lesson.slug, 1)
        return cls(lesson, number if 1 <= number <= len(lesson.steps) else 1)

    @property
    def step(self) -> AnyStep:
        return self.lesson.steps[self.number - 1]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.lesson.steps)

    @property
    def path(self) -> tuple[str, ...]:
        return (LEARN, self.lesson.slug, str(self.number))[: 3 if self.number > 1 else 2]

    @property
    def address(self) -> str:
        return address_of(*self.path)

    @property
    def next_address(self) -> str:
        if not self.is_last:
            return self._replace(number=self.number + 1).address
        later = LESSONS[LESSONS.index(self.lesson) + 1 :]
        return Place(later[0]).address if later else address_of(LEARN)

    def finished(self, profile: Profile) -> Profile:
        """A finished lesson opens at its start again."""
        slug, reached = self.lesson.slug, dict(profile[STEPS_REACHED])
        if self.is_last:
            reached.pop(slug, None)
            profile = profile.updated(FINISHED, profile[FINISHED] | {slug})
        else:
            reached[slug] = max(self.number + 1, Place.reached(self.lesson, profile).number)
        return profile.updated(STEPS_REACHED, reached)


@dataclass(frozen=True)
class StepScreen(Screen):
    """The screen of any kind of step."""

    place: Place

    route = LEARN
    parent = LEARN

    @property
    def address(self) -> str:
        return self.place.address
