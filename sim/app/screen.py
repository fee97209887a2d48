"""A screen is the immutable state behind one address. It handles its own input and timers."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from sim.app.cues import Cue
from sim.app.events import PointChosen, Pointer
from sim.app.notices import Notice
from sim.app.requests import Request
from sim.save.profile import Profile
from sim.save.store import StoreStatus
from sim.ui.addresses import MENU, USUAL_POINTS, address_of
from sim.ui.gesture import Gesture

if TYPE_CHECKING:
    from sim.app.feature import Features


class World(NamedTuple):
    """All that a screen may know of the outside."""

    profile: Profile
    today: date
    seed: int  # fresh for every event
    features: Features
    drafts: Mapping[str, str]
    store: StoreStatus
    points: int = USUAL_POINTS  # of the board that an address names, while it is being opened


class Change(NamedTuple):
    """What a screen wants to happen. Whatever is left out stays as it is."""

    screen: Screen | None = None
    profile: Profile | None = None
    notice: Notice | None = None
    request: Request | None = None
    gesture: Gesture | None = None
    reopen: str = ""  # an address to open in the screen's place, in the same entry of the history


@dataclass(frozen=True)
class Screen:
    """A screen overrides what it answers differently."""

    route: ClassVar[str]  # the first part of its address
    first_help: ClassVar[str] = ""  # if set, help opens unasked until this name is saved as seen
    is_detour: ClassVar[bool] = False  # its arrow leads to the screen before
    comes_by_link: ClassVar[bool] = False  # so opening it must not touch the save
    on_any_board: ClassVar[bool] = False  # so its address may name one
    stands_in: ClassVar[bool] = False  # for an address that this release does not know

    @classmethod
    def at(cls, path: list[str], world: World) -> Screen | None:
        """The screen for the rest of an address, or None if that is not one of its own."""
        return None if path else cls()

    @property
    def address(self) -> str:
        """The one that opens it again; "" if nothing should lead back to it."""
        return address_of(self.route, points=self.points)

    @property
    def parent(self) -> str:
        """Where its arrow leads if it is no detour: an address without its `#/`."""
        return MENU

    @property
    def points(self) -> int:
        return USUAL_POINTS

    @property
    def address_to_share(self) -> str:
        """What the address bar shows, if that is meant for someone else."""
        return ""

    @property
    def is_over(self) -> bool:
        """Whether it has come to a result card."""
        return False

    @property
    def is_under_way(self) -> bool:
        """Whether a reload would cost the player something."""
        return False

    @property
    def shows_the_time(self) -> bool:
        """Whether its page must be redrawn as each minute passes."""
        return False

    def follow(self, world: World) -> Screen:
        """This screen, brought up to date with a save that has changed behind its back."""
        return self

    def arrive(self, world: World) -> Change:
        """What opening it changes. For one that came by link, that is all that may be saved."""
        return Change()

    def costly_actions(self, profile: Profile) -> Collection[str]:
        """The presses that take coins or a save, and so must never be made by accident."""
        return ()

    def press(self, action: str, value: str, world: World) -> Change:
        return Change()

    def touch(self, event: Pointer | PointChosen, gesture: Gesture, world: World) -> Change:
        """Input on the board."""
        return Change()

    def receive(self, data: bytes, world: World) -> Change:
        """A file that the player chose."""
        return Change()

    def fetched(self, *, has_arrived: bool) -> Change:
        """The answer to its `FetchTable`."""
        return Change()

    def alarms(self) -> Mapping[Hashable, int]:
        """What it is waiting for, each with its delay in ms. One that goes is cancelled."""
        return {}

    def wake(self, alarm: Hashable, world: World) -> Change:
        return Change()

    def cue_since(self, before: Screen) -> Cue | None:
        """The sound of the step from `before` to this."""
        return None
