"""All that the page shows, as one immutable value."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import date

from sim.play.gesture import Gesture
from sim.play.screen import Lasts, Notice, Screen
from sim.player.profile import Profile


@dataclass(frozen=True)
class State:
    profile: Profile
    today: date
    screen: Screen
    visit: int = 0  # counts the screens opened, so that the page can tell a new one
    address: str = ""  # the one that opened the screen
    trail: tuple[str, ...] = ()  # on a detour, the addresses that led to it
    gesture: Gesture = field(default_factory=Gesture)
    shows_help: bool = False
    hides_result: bool = False  # the result card was put away with Escape
    notices: tuple[Notice, ...] = ()

    @property
    def origin(self) -> str:
        return self.trail[-1] if self.trail else "#/sim"

    def told(self, notice: Notice | None) -> State:
        if notice is None or notice in self.notices:
            return self
        return replace(self, notices=(*self.notices, notice))

    def stepped_on(self) -> State:
        """Without the notices that were about the step before."""
        kept = tuple(each for each in self.notices if each.lasts is not Lasts.UNTIL_NEXT_STEP)
        return replace(self, notices=kept)
