"""The lesson that helps with each kind of mistake."""

from sim.coach.mistakes import Cause
from sim.coach.reasons import Rule

LESSON_FOR: dict[Rule | Cause, str] = {
    Cause.CLOSED_TRIANGLE: "triangles",
    Cause.ENDED_SOONER: "corners",
    Cause.ALLOWED_REPLY: "count",
    Cause.WEAK_TRAP: "opening",
    Cause.ALLOWED_A_DRAW: "count",
    Cause.LOST_THE_DRAW: "no-draw",
    Rule.ANY_SAFE: "triangles",
    Rule.SHARED_FIRST: "reserves",
    Rule.MOST_SAFE: "corners",
    Rule.SAFE_LEAD: "corners",
    Rule.MOST_TURNS: "ending",
    Rule.TURNS_LEAD: "ending",
    Rule.SURE_LEAD: "count",
}
