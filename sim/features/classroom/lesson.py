"""The lesson: one question on each slide."""

from typing import NamedTuple

from sim.coach.colouring import Colouring
from sim.engine import FIVE, SEVEN, SIX, Rules, Side
from sim.messages import N_


class Slide(NamedTuple):
    minutes: int
    question: str
    answer: str
    note: str  # for the teacher
    board: Colouring | None = None  # without one, it shows the tally
    answer_board: Colouring | None = None  # without one, the class's own attempt stays
    takes_turns: bool = False


def _board(rules: Rules, reds: str = "", blues: str = "") -> Colouring:
    owners = dict.fromkeys(reds.split(), Side.FIRST) | dict.fromkeys(blues.split(), Side.SECOND)
    return Colouring(rules, tuple(map(owners.get, rules.board.lines)))


_RING, _STAR = "AB BC CD DE AE", "AC CE BE BD AD"

SLIDES = (
    Slide(
        5,
        N_(
            "Take turns joining two points. Whoever closes a triangle in their own colour loses. "
            "Which triangles count?"
        ),
        N_(
            "Only triangles with all three corners on the points count. Mixed colours are harmless."
        ),
        N_(
            "Two pupils play at the front, red first. "
            "To draw a line, tap one point and then another."
        ),
        _board(SIX),
        takes_turns=True,
    ),
    Slide(
        9,
        N_("Play in pairs on five points, and then on six. How often does a game end in a draw?"),
        N_("Five points can end in a draw, but nobody drew on six. Is that luck?"),
        N_(
            "A draw is a full board with no triangle of one colour. Pairs play on the worksheets "
            "and call out each result, or play in a room, which counts for you. "
            "If a pair reports a draw on six, have the class find the triangle."
        ),
    ),
    Slide(
        6,
        N_("Can you colour all ten lines on five points with no triangle of one colour?"),
        N_("Yes: draw a red ring and a blue star. Every point has two lines of each colour."),
        N_(
            "Pairs now work together, and need not take turns. One that succeeds shows it here: "
            "choose a colour, then tap a line."
        ),
        _board(FIVE),
        _board(FIVE, _RING, _STAR),
    ),
    Slide(
        5,
        N_("Here is a sixth point. Can you colour its five lines too?"),
        N_("No. However you colour them, a triangle of one colour appears."),
        N_(
            "Let the class call out a colour for each line to F. A triangle fills in by itself. "
            "Then try another way."
        ),
        _board(SIX, _RING, _STAR),
    ),
    Slide(
        4,
        N_("Try six points from nothing. If we all fail, does that prove that it cannot be done?"),
        N_("No. There are 32,768 ways to colour the lines, and we have tried only a few."),
        N_("Allow two minutes for trying. Then ask how long it would take to check every way."),
        _board(SIX),
    ),
    Slide(
        4,
        N_("Five lines meet at A. Must three of them have the same colour?"),
        N_(
            "Yes. Two red lines and two blue lines make only four, so the fifth makes three of a "
            "colour."
        ),
        N_(
            "Ask a pupil to colour the five lines at A without three of one colour. "
            "It cannot be done."
        ),
        _board(SIX),
        _board(SIX, "AB AC AD", "AE AF"),
    ),
    Slide(
        7,
        N_("These three lines are red. Which colours can the lines between B, C and D have?"),
        N_(
            "If one is red, it closes a red triangle. If none is, they make a blue one. "
            "So six points always have a triangle."
        ),
        N_(
            "Try each of the three lines in red, and then all in blue. "
            "The same works for any point and either colour. Have everyone write the proof down."
        ),
        _board(SIX, "AB AC AD"),
        _board(SIX, "AB AC AD", "BC BD CD"),
    ),
    Slide(
        2,
        N_("Can a game on seven points end in a draw?"),
        N_("No. Any six of the seven points already hold a triangle."),
        N_("If nobody sees it, cover one point with your hand."),
        _board(SEVEN),
    ),
    Slide(
        3,
        N_("Among any six people, must three all know each other, or three all be strangers?"),
        N_(
            "Yes. Join those who know each other in red, and strangers in blue. "
            "This is a case of Ramsey's theorem."
        ),
        N_(
            "Let six pupils be the points. For homework, print a sheet of puzzles, or ask whether "
            "a full board can have just one triangle. It cannot."
        ),
        _board(SIX),
    ),
)
