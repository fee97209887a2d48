"""How each idea is named, hinted at and explained."""

from typing import NamedTuple

from sim.engine import Idea
from sim.messages import N_


class Wording(NamedTuple):
    name: str
    meaning: str  # stands beside the name, so it explains any term that the name uses
    hint: str
    moral: str


WORDINGS = {
    Idea.TAKE_SHARED: Wording(
        N_("Take the shared line"),
        N_("It is safe for both, so draw it first"),
        N_("Look for a line that is safe for both sides, and get there first."),
        N_("You took the one line that was safe for both, and left your own for later."),
    ),
    Idea.KEEP_RESERVE: Wording(
        N_("Keep a reserve"),
        N_("Spoil no line that only you can draw"),
        N_("Some lines are safe for you alone. Draw one that spoils none of those."),
        N_(
            "Of the lines safe for both, you took the one that spoilt none that only you "
            "could draw."
        ),
    ),
    Idea.CLASH: Wording(
        N_("Reserves that clash"),
        N_("The other side cannot draw all of its own"),
        N_(
            "Some of the other side's safe lines rule each other out, so it has fewer turns "
            "than it seems."
        ),
        N_(
            "The other side's safe lines ruled each other out, so it had fewer turns than "
            "it seemed."
        ),
    ),
    Idea.BLOCK: Wording(
        N_("Take their best line"),
        N_("Leave the other side the fewest turns"),
        N_("Which line does the other side need most? Take that one."),
        N_("You took the line that the other side needed most, and left it the fewest turns."),
    ),
    Idea.SPARE: Wording(
        N_("Keep your choices"),
        N_("Spoil the fewest of your safe lines"),
        N_("Of the lines that are safe for both, take the one that spoils fewest of yours."),
        N_("Of the lines safe for both, you took the one that left you the most safe lines."),
    ),
    Idea.LOOK_AHEAD: Wording(
        N_("Look ahead"),
        N_("No quick test finds the line"),
        N_("No quick test helps here. Try each line in your head, and count who runs out first."),
        N_("No quick test found that line: it took looking ahead."),
    ),
}
