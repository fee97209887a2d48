"""How the coach refers to the two sides of one game."""

from typing import NamedTuple

from sim.engine import Side
from sim.ui.drawing import FirstColour
from sim.ui.words import Names, colour, colour_names


class Voice(NamedTuple):
    player: Side | None = None  # the side to call "you"
    first: FirstColour = "red"

    @property
    def names(self) -> Names:
        return colour_names(self.first)

    def name(self, side: Side) -> str:
        """For the start of a sentence."""
        return self.names[side].text

    def colour(self, side: Side) -> str:
        return colour(side, self.first)
