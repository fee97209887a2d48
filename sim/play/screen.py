"""A screen is the immutable state behind one address, and what its buttons do."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from types import MappingProxyType
from typing import ClassVar, Literal, NamedTuple

from sim.player.profile import Profile

ABOUT_SAVING = "saving"


class StoreStatus(NamedTuple):
    is_behind: bool = False  # the profile has changes that storage would not take
    set_aside: tuple[str, ...] = ()  # the text of each save that was damaged or overtaken


class Release(NamedTuple):
    """What the loader knows of the offline copy, and of the site that it came from."""

    offline: Literal["ready", "pending", "unavailable"] = "pending"
    has_update: bool = False
    has_moved: bool = False


class World(NamedTuple):
    """All that a screen may know of the outside."""

    profile: Profile
    today: date
    seed: int  # fresh for every event
    drafts: Mapping[str, str] = MappingProxyType({})
    store: StoreStatus = StoreStatus()


class Lasts(Enum):
    MOMENT = auto()
    UNTIL_NEXT_STEP = auto()
    UNTIL_DISMISSED = auto()


class Notice(NamedTuple):
    text: str
    lasts: Lasts = Lasts.MOMENT
    topic: str = ""  # a later notice on the same topic takes its place
    if_unstored: str = ""  # said instead, if the change that it reports could not be stored

    @property
    def unstored(self) -> Notice:
        return Notice(self.if_unstored, Lasts.UNTIL_DISMISSED, self.topic)

    @property
    def is_about_a_step(self) -> bool:
        return self.lasts is Lasts.UNTIL_NEXT_STEP or bool(self.if_unstored)


class Go(NamedTuple):
    address: str


class Share(NamedTuple):
    text: str
    address: str


class Download(NamedTuple):
    name: str
    data: bytes


class Switch(Enum):
    """The steps from the running release to another."""

    SEEK_UPDATE = auto()
    RESTART = auto()
    FOLLOW_MOVE = auto()


Request = Go | Share | Download | Switch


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
    parent: ClassVar[str] = "#/sim"  # where that arrow leads if there was none before
    comes_by_link: ClassVar[bool] = False  # so opening it must not touch the save

    @classmethod
    def at(cls, path: list[str], world: World) -> Screen | None:
        """The screen for the rest of an address, or None if that is not one of its own."""
        return None if path else cls()

    @property
    def stands_in(self) -> bool:
        """Whether it is shown because the address is unknown."""
        return False

    @property
    def is_under_way(self) -> bool:
        """Whether a reload would cost the player something."""
        return False

    def follow(self, world: World) -> Screen:
        """This screen, brought up to date with a save that has changed behind its back."""
        return self

    def costly_actions(self, profile: Profile) -> Collection[str]:
        """The presses that take coins or a save, and so must never be made by accident."""
        return ()

    def way_back(self, address: str) -> str:
        """The address that a detour returns here by, given the one that opened it; "" for none."""
        return address

    def receive(self, data: bytes) -> Change:
        """A file that the player chose."""
        return Change()

    def press(self, action: str, value: str, world: World) -> Change:
        return Change()
