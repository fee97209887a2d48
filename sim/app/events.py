"""Everything that can happen, as plain values.

They are not tuples, which would make two kinds of event with the same fields equal.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sim.app.notices import Notice
from sim.ui.geometry import Spot
from sim.ui.gesture import Phase
from sim.ui.qr import QrCode


class Release(NamedTuple):
    """What the loader knows of the offline copy, and of the site that it came from."""

    offline: Literal["ready", "pending", "unavailable"] = "pending"
    has_update: bool = False
    has_moved: bool = False


@dataclass(frozen=True)
class Navigated:
    address: str
    is_return: bool = False  # by the arrow, or by the browser's Back or Forward


@dataclass(frozen=True)
class Returned:
    """The player came back to a tab that stayed open."""


@dataclass(frozen=True)
class Left:
    """The tab is hidden or closing, so this may be the last chance to save."""


@dataclass(frozen=True)
class SavedElsewhere:
    """Another tab wrote the save, or erased it."""

    found_none: bool = False  # that tab wrote where there was no save


@dataclass(frozen=True)
class ReleaseChanged:
    release: Release


@dataclass(frozen=True)
class LanguageChanged:
    """Another catalogue is now in use."""

    code: str


@dataclass(frozen=True)
class TableFetched:
    has_arrived: bool


@dataclass(frozen=True)
class Pointer:
    phase: Phase
    spot: Spot


@dataclass(frozen=True)
class PointChosen:
    """By keyboard or screen reader, which need no hit test."""

    point: str


@dataclass(frozen=True)
class Pressed:
    action: str
    value: str = ""


@dataclass(frozen=True)
class Typed:
    field: str
    text: str


@dataclass(frozen=True)
class FileChosen:
    data: bytes


@dataclass(frozen=True)
class QrEncoded:
    code: QrCode


@dataclass(frozen=True)
class AlarmRang:
    alarm: Hashable  # one of the screen's own


@dataclass(frozen=True)
class MinutePassed:
    """Like any event, it brings the state's date and time up to the clock."""

    minutes_left: int  # of the day, when the minute began


@dataclass(frozen=True)
class WaitOver:
    number: int  # as in `State.wait`


@dataclass(frozen=True)
class Told:
    notice: Notice


@dataclass(frozen=True)
class NoticeExpired:
    notice: Notice


PlayerInput = Pointer | PointChosen | Pressed
Event = (
    PlayerInput
    | Navigated
    | Returned
    | Left
    | SavedElsewhere
    | ReleaseChanged
    | LanguageChanged
    | TableFetched
    | Typed
    | FileChosen
    | QrEncoded
    | AlarmRang
    | MinutePassed
    | WaitOver
    | Told
    | NoticeExpired
)
