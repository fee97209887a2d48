"""The levels, and every price and prize."""

from typing import NamedTuple

from sim.engine import EASY, HARD, MEDIUM, Opponent
from sim.messages import N_
from sim.rounds.mode import Aid


class Level(NamedTuple):
    name: str  # in addresses and in the save
    title: str
    opponent: Opponent
    prize: int


LEVELS = {
    level.name: level
    for level in (
        Level("easy", N_("Easy"), EASY, 5),
        Level("medium", N_("Medium"), MEDIUM, 10),
        Level("hard", N_("Hard"), HARD, 25),
    )
}
PRICES = {Aid.UNDO: 10, Aid.HINT: 15, Aid.RESTART: 5}
