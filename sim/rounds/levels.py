"""The computer's three levels, by the names that addresses and the save use."""

from sim.engine import EASY, HARD, MEDIUM
from sim.messages import N_

OPPONENTS = {"easy": EASY, "medium": MEDIUM, "hard": HARD}
TITLES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
