"""Everything that can happen, as plain values.

They are not tuples, which would make two kinds of event with the same fields equal.
"""

from dataclasses import dataclass
from typing import Literal

from sim.engine import Point
from sim.play.geometry import Spot
from sim.play.round import Round
from sim.play.screen import Notice, Release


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
class Pointer:
    phase: Literal["down", "move", "up", "cancel"]
    spot: Spot


@dataclass(frozen=True)
class PointChosen:
    """By keyboard or screen reader, which need no hit test."""

    point: Point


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
class ReplyDue:
    ticket: Round  # the round as it stood when the computer began to pause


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
    | Typed
    | FileChosen
    | ReplyDue
    | WaitOver
    | Told
    | NoticeExpired
)
