"""In a script, "1vA" is contact 1 coming down on A, ">" a move, "^" a lift."""

import pytest

from sim.engine import Game
from sim.ui.contacts import Contacts
from sim.ui.geometry import Spot
from sim.ui.gesture import Gesture
from tests.hexagon import HEXAGON, REACH, SPOTS

PLACES = {
    **SPOTS,
    "o": Spot(0, 0),
    # Just within B's reach, and just beyond it.
    "b": Spot(SPOTS["B"].x + REACH - 2, SPOTS["B"].y),
    "x": Spot(SPOTS["B"].x + REACH + 2, SPOTS["B"].y),
}


def outcome(script):
    """The lines drawn, then the point left picked."""
    gesture, game = Gesture(), Game()

    def report(phase, spot):
        nonlocal gesture, game
        gesture, line = gesture.follow(phase, spot, HEXAGON, game.lines)
        game = game.after(line) if line else game

    contacts = Contacts(report, lambda: HEXAGON)
    for contact, act, place in script.split():
        if act == "v" or int(contact) in contacts:
            step = {"v": contacts.down, ">": contacts.move, "^": contacts.up}[act]
            step(int(contact), PLACES[place])
    return f"{game} {gesture.anchor or ''}".strip()


@pytest.mark.parametrize("drawing", ["1vA 1^A 1vD 1^D", "1vA 1>o 1>D 1^D"], ids=["taps", "slide"])
@pytest.mark.parametrize("thumb", "ob", ids=["empty board", "near a point"])
@pytest.mark.parametrize("moment", range(4))
def test_a_thumb_may_land_at_any_moment(drawing, thumb, moment):
    steps = drawing.split()
    steps.insert(moment, f"0v{thumb}")
    assert outcome(" ".join([*steps, f"0^{thumb}"])) == "AD"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("1vA 1^A 1vo 1^o", ""),  # a tap on the empty board cancels the pick
        ("0vo 1vA 1^A 1vo 1^o", ""),  # even beside a thumb
        ("0vo 1vA 1^A 0^o", "A"),  # but the thumb's leaving does not
        ("0vb 0>x 1vA 1^A 0>b 1vD 1^D 0^b", "AD"),  # it rolls in and out of a point's reach
        ("1vA 1>o 0vb 0^b 1>D 1^D", "AD"),  # it brushes the board during a slide
        ("1vA 0vo 0^o 1^A", "A"),
        ("0vA 1vD 0^A 1^D", "A"),  # two fingers at once are not two taps
        ("0vA 1vD 0>B 1>E 0^B 1^E", ""),  # nor is a pinch a slide
        ("1vA 1>o 1vC 1^C", "C"),  # a lift went unseen
    ],
)
def test_only_the_contact_that_draws_counts(script, expected):
    assert outcome(script) == expected
