"""What the lessons say and ask. A test holds each claim against the solver."""

from collections.abc import Callable
from typing import NamedTuple

from sim.engine import (
    BEST_PLAY,
    HARD,
    TRIANGLES,
    Game,
    Line,
    Opponent,
    Side,
    lines_by_rules,
    winning_lines,
)
from sim.features.lessons import SLUGS
from sim.messages import N_


class Step(NamedTuple):
    prompt: str
    praise: str
    correction: str
    opening: str
    accepts: Callable[[Game], tuple[Line, ...]]
    turns: int | None = 1  # how many lines the player draws; None plays to the end
    player: Side | None = Side.FIRST
    opponent: Opponent = BEST_PLAY
    shows: frozenset[str] = frozenset()  # any of "counters", "kinds" and "area"
    has_hint: bool = True


class Lesson(NamedTuple):
    slug: str
    title: str
    steps: tuple[Step, ...]


def _unsafe(game: Game) -> tuple[Line, ...]:
    return tuple(line for line in game.free_lines() if line not in game.safe_lines())


def _closing_mixed_triangle(game: Game) -> tuple[Line, ...]:
    return tuple(
        line
        for line in game.safe_lines()
        if any({*triangle} - {*game.lines} == {line} for triangle in TRIANGLES)
    )


def _touching_red(game: Game) -> tuple[Line, ...]:
    used = {end for line in game.lines_of(Side.FIRST) for end in line.ends}
    return tuple(line for line in game.safe_lines() if used.intersection(line.ends))


def _apart_from_red(game: Game) -> tuple[Line, ...]:
    return tuple(line for line in game.safe_lines() if line not in _touching_red(game))


def _forbidding_nothing(game: Game) -> tuple[Line, ...]:
    safe, side = game.safe_lines(), game.side_to_move
    return tuple(line for line in safe if len(game.after(line).safe_lines(side)) == len(safe) - 1)


def _by_rules(count: int) -> Callable[[Game], tuple[Line, ...]]:
    return lambda game: lines_by_rules(game.position, count)


def _obliging(game: Game) -> dict[Line, float]:
    """Stays out of the way of the three-line opening."""
    lines = _touching_red(game)
    return dict.fromkeys(lines, 1 / len(lines))


_COUNTERS = frozenset({"counters"})
_KINDS = frozenset({"kinds"})
_AREA = frozenset({"area"})

_TRIANGLES = (
    Step(
        N_("You are red. Lose on purpose: draw the line that closes a red triangle."),
        N_("Three lines of one colour, with all three corners on points. Nothing else loses."),
        N_("That line closes no red triangle. Look for two red lines that meet."),
        "AC BC CE DE",
        _unsafe,
    ),
    Step(
        N_("Now close a triangle that mixes red and blue."),
        N_("Nothing happens. A triangle of mixed colours is harmless."),
        N_(
            "That closes nothing. Find a red line and a blue line that meet, and join their far "
            "ends."
        ),
        "AB BC DE EF",
        _closing_mixed_triangle,
    ),
    Step(
        N_("Join A and E, and watch the small red shape that appears under A."),
        N_(
            "Still safe. Two of that shape's corners are only crossings, and crossings never count."
        ),
        N_("That is a different line. Tap A, then E."),
        "AC CD BF DE",
        lambda game: (Line.AE,),
    ),
)
_CORNERS = (
    Step(
        N_(
            "Two of your lines that meet make a corner. Make one, and watch your count of safe "
            "lines."
        ),
        N_(
            "From 13 to 11: the line that you drew, and the third side, which you can now never "
            "draw."
        ),
        N_("That line does not touch your other one. Start from A or B."),
        "AB DE",
        _touching_red,
        shows=_COUNTERS,
    ),
    Step(
        N_("Now draw a line that forbids nothing, so that your count falls by just one."),
        N_("Cheap lines like that one keep your choices open."),
        N_("That made a corner whose third side was still free. Try away from your own lines."),
        "AB AD BC BE",
        _forbidding_nothing,
        shows=_COUNTERS,
    ),
)
_OPENING = (
    Step(
        N_("Open with three red lines that share no point."),
        N_(
            "No corners, so all 10 free lines are safe for you. It is a roomy start, though "
            "perfect play by blue still beats it."
        ),
        N_("That line touches another of yours. Use two points that you have not used yet."),
        "",
        _apart_from_red,
        turns=3,
        opponent=_obliging,
        shows=_COUNTERS,
    ),
)
_RESERVES = (
    Step(
        N_(
            "You are blue. A shared line is safe for both sides, a reserve for one, a dead line "
            "for neither. Draw the one that red could take from you."
        ),
        N_("That was the only winning line. Red cannot touch your reserves, so they can wait."),
        N_("That spends a reserve, and red wins by taking the shared line."),
        "AC BF AD CE AE DE AF DF BC",
        winning_lines,
        player=Side.SECOND,
        shows=_KINDS,
    ),
)
_ENDING = (
    Step(
        N_(
            "You are red. Blue's two reserves would close a triangle together, so they count as "
            "one. Count the turns that each side has left, and win."
        ),
        N_("You had two lines to draw and blue had one. Count what can be drawn together."),
        N_("Now you run out first. Take away the shared line before blue can use it."),
        "AF AB BE AE CD BD CF DF DE EF",
        winning_lines,
        turns=None,
        shows=_KINDS,
    ),
)
_NO_DRAW = (
    Step(
        N_("Draw for both sides. Try to colour all 15 lines without a triangle in one colour."),
        N_("A triangle, as there always is. Next, see the closest that anyone can get."),
        "",
        "",
        Game.free_lines,
        turns=None,
        player=None,
        shows=_COUNTERS,
        has_hint=False,
    ),
    Step(
        N_("Fourteen lines and no triangle. The last one is dead for both colours. Draw it."),
        N_(
            "Of the five lines at any point, three share a colour. Join two of their far ends in "
            "that colour and you close a triangle. Join all three in the other, and that is one "
            "too."
        ),
        "",
        "AE AC AF AD BE BC BF BD CD CE CF DF DE EF",
        Game.free_lines,
        player=None,
        has_hint=False,
    ),
)
_RULES = (
    Step(
        N_(
            "Three rules always win for blue. Rule 1: stay on the fewest points that hold every "
            "drawn line and a safe line of yours."
        ),
        N_("Four points were enough. Bring in another only when no safe line is left on them."),
        N_("That brings in a new point while the marked ones still hold a safe line."),
        "CE DF CF EF DE",
        _by_rules(1),
        player=Side.SECOND,
        shows=_AREA,
    ),
    Step(
        N_(
            "Rule 2: on those points, find the largest sets of lines that you could draw together. "
            "Pick a line that is in the most of them."
        ),
        N_("You could draw CE with DE, or CF with DE. Only DE is in both sets."),
        N_(
            "Your largest sets on the marked points are CE with DE, and CF with DE. Which is in "
            "both?"
        ),
        "CD EF DF",
        _by_rules(2),
        player=Side.SECOND,
        shows=_AREA,
    ),
    Step(
        N_("Rule 3: if lines still tie, take one that is in the most of red's largest sets."),
        N_("BD and CD tied for you, but red could draw only CD. Now red cannot."),
        N_("Stay on the marked points. BD and CD tie for you there: which could red draw?"),
        "BC CF BE DE BF EF DF",
        _by_rules(3),
        player=Side.SECOND,
        shows=_AREA,
    ),
    Step(
        N_("Play a whole game against Hard by the three rules. Hint shows the rules' line."),
        N_("The rules beat perfect play, as they do every time."),
        N_("The rules pick another line there. Undo, and ask for a hint."),
        "",
        _by_rules(3),
        turns=None,
        player=Side.SECOND,
        opponent=HARD,
        shows=_AREA,
    ),
    Step(
        N_("Now on your own: beat Hard. Fewest points, your largest sets, then red's."),
        N_("You beat Hard. You can do it in every round that the computer starts."),
        N_("That line lets the win go. Undo it, and go through the rules again."),
        "",
        winning_lines,
        turns=None,
        player=Side.SECOND,
        opponent=HARD,
        has_hint=False,
    ),
)

_CONTENTS = {
    "triangles": (N_("Triangles"), _TRIANGLES),
    "corners": (N_("Corners"), _CORNERS),
    "opening": (N_("The opening"), _OPENING),
    "reserves": (N_("Reserves"), _RESERVES),
    "ending": (N_("The ending"), _ENDING),
    "no-draw": (N_("No draws"), _NO_DRAW),
    "rules": (N_("Beat Hard"), _RULES),
}
LESSONS = tuple(Lesson(slug, *_CONTENTS[slug]) for slug in SLUGS)
