"""What the player most often gets wrong, and the ways to work on it."""

from sim.app.links import Link
from sim.coach.mistakes import Cause
from sim.coach.reason_text import advice_text
from sim.coach.reasons import Rule
from sim.engine import Idea
from sim.features.games import MISTAKES
from sim.features.games.rules import commonest_mistake
from sim.features.games.saved import HISTORY, MISTAKES_TO_SOLVE
from sim.features.lessons import LEARN
from sim.features.lessons.remedies import LESSON_FOR
from sim.features.puzzles import PUZZLES
from sim.messages import _, ngettext
from sim.save.profile import Profile
from sim.ui.addresses import address_of
from sim.ui.markup import Html, join, tag
from sim.ui.widgets import icon, link, row
from sim.ui.words import sentences

# The idea of the puzzles that practise each.
_IDEAS: dict[Rule | Cause, Idea] = {
    Rule.SHARED_FIRST: Idea.TAKE_SHARED,
    Rule.MOST_SAFE: Idea.SPARE,
    Rule.SAFE_LEAD: Idea.BLOCK,
    Rule.SURE_LEAD: Idea.KEEP_RESERVE,
    Rule.TURNS_LEAD: Idea.CLASH,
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
    commonest = commonest_mistake(profile[HISTORY])
    if commonest is None:
        return None
    kind, count = commonest
    times = ngettext("It has happened once.", "It has happened {count} times.", count)
    lesson = link(address_of(LEARN, LESSON_FOR[kind]), icon("graduation-cap"), _("Lesson"))
    idea = [_IDEAS[kind]] if kind in _IDEAS else []
    puzzles = link(address_of(PUZZLES, *idea), icon("puzzle"), _("Puzzles"))
    return join(tag("p", sentences(_habit(kind), times)), row(lesson, puzzles))


def _habit(kind: Rule | Cause) -> str:
    if isinstance(kind, Rule):
        return _(
            "Your commonest mistake is to miss a win that this rule of thumb finds: “{rule}” "
            "It does not always win, but it would have in those positions.",
            rule=advice_text(kind),
        )
    if kind is Cause.CLOSED_TRIANGLE:
        return _("Your commonest mistake is to close a triangle while you still have a safe line.")
    return _("Your commonest mistake is to miss the other side's best reply.")
