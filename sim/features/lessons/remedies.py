"""The lesson that helps with each kind of mistake."""

from sim.coach.mistakes import Cause

LESSON_FOR = {
    Cause.CLOSED_TRIANGLE: "triangles",
    Cause.COST_SAFE_LINES: "corners",
    Cause.ENDED_SOONER: "corners",
    Cause.SPENT_RESERVE: "reserves",
    Cause.LEFT_THE_WINNING_LINE: "reserves",
    Cause.ALLOWED_REPLY: "count",
    Cause.WEAK_TRAP: "opening",
    Cause.ALLOWED_A_DRAW: "count",
    Cause.LOST_THE_DRAW: "no-draw",
}
