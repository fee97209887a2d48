"""Which lessons are finished, and how far each of the others has got."""

from collections.abc import Mapping
from types import MappingProxyType

from sim.messages import N_
from sim.save.fields import a_count, an_object
from sim.save.section import Section, set_of_names

FINISHED = set_of_names("lessons", label=N_("Lessons"), place=7)


def _steps(value: object) -> Mapping[str, int]:
    return {slug: a_count(number) for slug, number in an_object(value).items()}


STEPS_REACHED: Section[Mapping[str, int]] = Section(
    default=MappingProxyType({}),
    read=lambda save: save.take("lesson_steps", _steps, {}),
    write=lambda steps: {"lesson_steps": dict(steps)},
)
