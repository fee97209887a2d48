"""A section is one part of the save, with its own default, reader and writer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from sim.save.fields import Fields, a_text

T = TypeVar("T")
Document = dict[str, object]
Summary = Mapping[str, int | None]


@dataclass(frozen=True, eq=False)
class Section(Generic[T]):
    default: T  # a new player's; like every value of the section, it is immutable
    read: Callable[[Fields], T]
    write: Callable[[T], Document]  # the fields that it adds to the top of the save
    summary: Callable[[T], Summary] = lambda _value: {}  # labelled figures, for an import's card
    is_progress: Callable[[T], bool] = lambda _value: False  # which is worth asking to keep
    outlasts_reset: bool = False
    puts_off: bool = False  # its reader uses `Fields.put_off`
    # Where the first release has it in the file. That release calls a save without it damaged,
    # so it is always written. Any other section is left out until it has something to say.
    place: int | None = None

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(self.write(self.default))


def set_of_names(key: str, *, label: str = "", place: int | None = None) -> Section[frozenset[str]]:
    """A section such as the puzzles solved. With a label, its size counts as progress."""
    return Section(
        default=frozenset(),
        read=lambda fields: frozenset(fields.take_list(key, a_text)),
        write=lambda names: {key: sorted(names)},
        summary=lambda names: {label: len(names)} if label else {},
        is_progress=lambda names: bool(label and names),
        place=place,
    )
