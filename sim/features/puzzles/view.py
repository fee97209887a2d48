from itertools import groupby

from sim.app.feature import View
from sim.app.state import State
from sim.engine import all_puzzles
from sim.features.puzzles import PUZZLES, SOLVED, tally
from sim.features.puzzles.rules import NumberedPuzzle, PuzzleList, next_unsolved
from sim.features.puzzles.solving import SolvingPage, how_to
from sim.messages import N_, _
from sim.ui.addresses import address_of
from sim.ui.cards import result_card
from sim.ui.markup import Html, join, tag
from sim.ui.page import Page
from sim.ui.widgets import bar, icon, link, meter, row
from sim.ui.words import sentences

_GRADES = {1: N_("Warm-up"), 2: N_("Gentle"), 3: N_("Tricky"), 4: N_("Tough"), 5: N_("Fiendish")}


class PuzzlePage(SolvingPage[NumberedPuzzle]):
    def title(self) -> str:
        return _("Puzzle {number}", number=self.mode.number)

    def result(self) -> Html:
        if not self.mode.round.is_won:
            return self.missed_card()
        profile = self.state.profile
        grade = _("Grade: {grade}.", grade=_(_GRADES[self.mode.puzzle.grade]))
        text = tag("p", sentences(grade, _("That makes {done} of {total}.", **tally(profile))))
        again = _("Next puzzle") if next_unsolved(profile) else _("All puzzles")
        return result_card(_("Solved!"), text, again=again, also=self.offers())


def list_page(state: State, screen: PuzzleList) -> Page:
    solved, upcoming = state.profile[SOLVED], next_unsolved(state.profile)
    numbered = enumerate(all_puzzles(), start=1)
    grades = []
    for grade, group in groupby(numbered, key=lambda each: each[1].grade):
        done = {number: puzzle.id in solved for number, puzzle in group}
        grades.append(_grade(_(_GRADES[grade]), done, is_open=upcoming in done))
    if upcoming:
        name = _("Puzzle {number}", number=upcoming)
        start = row(link(address_of(PUZZLES, upcoming), icon("play"), name, look="primary"))
    else:
        start = tag("p.aside", _("You have solved them all."))
    lead, title = tag("p.aside", _("In each position exactly one line wins.")), _("Puzzles")
    return Page("puzzles", title, bar(title), join(lead, start, grades))


def _grade(name: str, done: dict[int, bool], *, is_open: bool) -> Html:
    count = sum(done.values())
    progress = tag("small", " ", _("{done} of {total}", done=count, total=len(done)))
    summary = tag("summary", tag("b", name), meter(count, len(done)), progress)
    cells = [
        tag(
            "a.solved" if is_solved else "a",
            icon("check") if is_solved else number,
            href=address_of(PUZZLES, number),
            aria_label=_("Puzzle {number}, solved", number=number) if is_solved else None,
        )
        for number, is_solved in done.items()
    ]
    return tag("details.sheet", summary, tag("div.cells", cells), open="" if is_open else None)


VIEWS = View(PuzzleList, list_page, how_to), View(NumberedPuzzle, PuzzlePage.of, how_to)
