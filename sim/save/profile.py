"""Everything that is saved, as one immutable value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from sim.save.section import Section

T = TypeVar("T")


class Replaced(NamedTuple):
    """The profile that an import pushed aside, or the imported one once that was undone."""

    profile: Profile
    undone: bool = False


@dataclass(frozen=True)
class Profile:
    # A section at its default is left out, so that equal profiles are equal here too.
    values: Mapping[Section[Any], Any] = field(default_factory=dict)
    replaced: Replaced | None = None
    # Fields that a later release added. They are carried along so that it finds them again.
    unknown: Mapping[str, object] = field(default_factory=dict)

    def __getitem__(self, section: Section[T]) -> T:
        value: T = self.values.get(section, section.default)
        return value

    def updated(self, section: Section[T], value: T) -> Profile:
        if value == self[section]:
            return self
        values = {**self.values, section: value}
        if value == section.default:
            del values[section]
        return Profile(values, self.replaced, self.unknown)

    def after_reset(self) -> Profile:
        return Profile({each: value for each, value in self.values.items() if each.outlasts_reset})

    @property
    def has_progress(self) -> bool:
        return any(section.is_progress(value) for section, value in self.values.items())
