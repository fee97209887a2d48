"""The moments that have a sound and a buzz."""

from enum import Enum, auto


class Cue(Enum):
    PICK = auto()
    LINE = auto()
    REPLY = auto()
    WIN = auto()
    LOSS = auto()
    DRAW = auto()
