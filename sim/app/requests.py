"""What the app can ask of the browser."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Go(NamedTuple):
    address: str
    is_return: bool = False  # so the screen there is found as it was left


@dataclass(frozen=True)
class Back:
    """Goes where the arrow leads."""


class Share(NamedTuple):
    text: str
    address: str


class Copy(NamedTuple):
    """Just the address, and with no share sheet."""

    address: str


class Download(NamedTuple):
    name: str
    data: bytes
    media_type: str = "application/json"


@dataclass(frozen=True)
class SharePoster:
    """Of the page that is shown."""


class EncodeQr(NamedTuple):
    address: str


@dataclass(frozen=True)
class Print:
    """Opens the browser's own dialogue. An empty tuple would count as no request."""


class Cue(Enum):
    """A moment that has a sound and a buzz."""

    PICK, LINE, REPLY, WIN, LOSS, DRAW = range(6)


class Switch(Enum):
    """The steps from the running release to another."""

    SEEK_UPDATE = auto()
    RESTART = auto()
    FOLLOW_MOVE = auto()


Request = Go | Back | Share | Copy | Download | SharePoster | EncodeQr | Cue | Print | Switch
