"""A screen is the immutable state behind one address, and what its buttons do."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from sim.player.profile import Profile


class World(NamedTuple):
    """All that a screen may know of the outside."""

    profile: Profile
    today: date
    seed: int  # fresh for every event


class Lasts(Enum):
    MOMENT = auto()
    UNTIL_NEXT_STEP = auto()
    UNTIL_DISMISSED = auto()


class Notice(NamedTuple):
    text: str
    lasts: Lasts = Lasts.MOMENT


class Go(NamedTuple):
    address: str


class Share(NamedTuple):
    text: str
    address: str


class Download(NamedTuple):
    name: str
    data: bytes


Request = Go | Share | Download


class Change(NamedTuple):
    """What a screen wants to happen. Whatever is left out stays as it is."""

    screen: Screen | None = None
    profile: Profile | None = None
    notice: Notice | None = None
    request: Request | None = None


@dataclass(frozen=True)
class Screen:
    first_help: ClassVar[str] = ""  # if set, help opens unasked until this name is saved as seen
    is_detour: ClassVar[bool] = False  # its arrow leads to the screen before
    comes_by_link: ClassVar[bool] = False  # so opening it must not touch the save

    @classmethod
    def at(cls, path: list[str], world: World) -> Screen | None:
        """The screen for the rest of an address, or None if that is not one of its own."""
        return None if path else cls()

    def follow(self, world: World) -> Screen:
        """This screen, brought up to date with a save that another tab has changed."""
        return self

    def way_back(self, address: str) -> str:
        """The address that a detour returns here by, given the one that opened it; "" for none."""
        return address

    def receive(self, data: bytes) -> Change:
        """A file that the player chose."""
        return Change()

    def press(self, action: str, value: str, world: World) -> Change:
        return Change()
