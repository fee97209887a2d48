"""What the player most often gets wrong, and the ways to work on it."""

from sim.app.links import Link
from sim.coach.mistakes import Cause
from sim.engine import Idea
from sim.features.games import MISTAKES
from sim.features.games.rules import commonest_mistake
from sim.features.games.saved import HISTORY, MISTAKES_TO_SOLVE
from sim.features.lessons import LEARN
from sim.features.lessons.remedies import LESSON_FOR
from sim.features.puzzles import PUZZLES
from sim.messages import N_, _, ngettext
from sim.save.profile import Profile
from sim.ui.addresses import address_of
from sim.ui.markup import Html, join, tag
from sim.ui.widgets import icon, link, row
from sim.ui.words import sentences

_UNSEEN_REPLY = N_("Your commonest mistake is to miss the other side's best reply.")
# Each with the idea of the puzzles that practise it.
_HABITS = {
    Cause.CLOSED_TRIANGLE: (
        N_("Your commonest mistake is to close a triangle while you still have a safe line."),
        None,
    ),
    Cause.SPENT_RESERVE: (
        N_("Your commonest mistake is to draw a line that only you could draw, so it could wait."),
        Idea.TAKE_SHARED,
    ),
    Cause.LEFT_THE_WINNING_LINE: (
        N_("Your commonest mistake is to leave the winning line for the other side to take."),
        Idea.BLOCK,
    ),
    Cause.COST_SAFE_LINES: (
        N_("Your commonest mistake is to draw a line that spoils too many of your safe lines."),
        Idea.SPARE,
    ),
}


def advice(profile: Profile) -> Html | None:
    parts = join(_to_solve(profile), _commonest(profile))
    return tag("section.sheet", tag("h2", _("Your mistakes")), parts) if parts else None


def _to_solve(profile: Profile) -> Html | None:
    games = profile[MISTAKES_TO_SOLVE]
    if not games:
        return None
    text = ngettext(
        "You let a win slip in {count} position. Can you find it now?",
        "You let a win slip in {count} positions. Can you find it now?",
        len(games),
    )
    address = Link(games[0]).address(MISTAKES)
    return join(tag("p", text), row(link(address, icon("play"), _("Try again"), look="primary")))


def _commonest(profile: Profile) -> Html | None:
    cause = commonest_mistake(profile[HISTORY])
    if cause is None:
        return None
    habit, idea = _HABITS.get(cause, (_UNSEEN_REPLY, Idea.LOOK_AHEAD))
    count = profile[HISTORY].total(cause)
    times = ngettext("It has happened once.", "It has happened {count} times.", count)
    lesson = link(address_of(LEARN, LESSON_FOR[cause]), icon("graduation-cap"), _("Lesson"))
    puzzles = link(address_of(PUZZLES, *[idea] if idea else []), icon("puzzle"), _("Puzzles"))
    return join(tag("p", sentences(_(habit), times)), row(lesson, puzzles))
