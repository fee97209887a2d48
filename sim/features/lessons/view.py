from collections.abc import Mapping

from sim.app.feature import View
from sim.app.state import State
from sim.engine import apply_rules
from sim.features.lessons import FINISHED
from sim.features.lessons.course import LESSONS, Lesson
from sim.features.lessons.rules import LessonList, LessonStep, step_address
from sim.messages import _, ngettext
from sim.rounds.page import RoundPage
from sim.rounds.parts import seats
from sim.ui.cards import result_card
from sim.ui.drawing import Badge
from sim.ui.markup import Html, join, tag
from sim.ui.page import Page
from sim.ui.widgets import bar, choice, figure, icon, unseen
from sim.ui.words import badges_text, line_name


class StepPage(RoundPage[LessonStep]):
    name = "lesson"

    def title(self) -> str:
        return _(self.mode.lesson.title)

    def beside_title(self) -> Html:
        place = f"{self.mode.number}/{len(self.mode.lesson.steps)}"
        return tag("p.step", figure(_("Step {count}"), place))

    def shows_letters(self) -> bool:
        return True

    def status(self) -> Html:
        counts = "counters" in self.mode.step.shows
        counters = seats(self.mode, self.names, counters=True) if counts else None
        return join(counters, badges_text(self.badges()))

    def message(self) -> str:
        if self.mode.is_over:
            return ""
        if self.mode.round.shows_hint:
            return _("Try {line}.", line=line_name(self.mode.hint.line))
        return _(self.mode.step.prompt)

    def marks(self) -> dict[str, str]:
        marks = super().marks()
        if "area" in self.mode.step.shows and self.mode.awaits_player:
            # The points that the first of the three rules keeps to.
            for point in apply_rules(self.game.position)[0].points:
                marks[point] = f"{marks.get(point, '')} area".strip()
        return marks

    def badges(self) -> Mapping[str, Badge]:
        if "kinds" not in self.mode.step.shows or self.game.is_over:
            return {}
        return {line: Badge(kind) for line, kind in self.game.kinds().items()}

    def result(self) -> Html:
        step = self.mode.step
        if self.mode.has_slipped:
            text = tag("p", self.how_it_ended() if self.game.is_over else _(step.correction))
            also = self.undo_and_offers()
            return result_card(_("Not quite"), text, again=_("Try again"), also=also)
        title = _("Lesson done!") if self.mode.is_last_step else _("That's it")
        return result_card(title, tag("p", _(step.praise)), again=_("Continue"), also=self.offers())


def list_page(state: State, screen: LessonList) -> Page:
    lessons = [
        _choice(number, lesson, is_done=lesson.slug in state.profile[FINISHED])
        for number, lesson in enumerate(LESSONS, start=1)
    ]
    lead = tag("p.aside", _("Short lessons on the board, from a first triangle to beating Hard."))
    return Page("learn", _("Learn"), bar(_("Learn")), join(lead, lessons))


def _choice(number: int, lesson: Lesson, *, is_done: bool) -> Html:
    steps = ngettext("{count} step", "{count} steps", len(lesson.steps))
    tick = [icon("check"), unseen(_("done"))] if is_done else None
    return choice(step_address(lesson), tag("span.number", number), _(lesson.title), steps, tick)


VIEWS = View(LessonList, list_page), View(LessonStep, StepPage.of)
