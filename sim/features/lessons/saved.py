"""Which lessons are finished, and how far each of the others has got."""

from collections.abc import Mapping
from types import MappingProxyType

from sim.messages import N_
from sim.save.section import Section, set_of_names

FINISHED = set_of_names("lessons", label=N_("Lessons"), place=7)


STEPS_REACHED: Section[Mapping[str, int]] = Section(
    default=MappingProxyType({}),
    read=lambda save: save.take_tally("lesson_steps"),
    write=lambda steps: {"lesson_steps": dict(steps)},
)
