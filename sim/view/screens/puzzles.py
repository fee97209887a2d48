from itertools import groupby

from sim.app.screens import PuzzleList
from sim.app.state import State
from sim.engine.puzzles import all_puzzles
from sim.modes.puzzle import NumberedPuzzle, next_unsolved
from sim.player.profile import Profile
from sim.view.cards import DRAWING, IDEA, help_card, paragraphs, rings
from sim.view.markup import Html, join, tag
from sim.view.page import Card, Page, Tile
from sim.view.round import result_card, round_page
from sim.view.solving import missed_card, solving_announcement, solving_message, solving_review
from sim.view.widgets import bar, icon, link, meter, row

GRADE_NAMES = {1: "Warm-up", 2: "Gentle", 3: "Tricky", 4: "Tough", 5: "Fiendish"}


def list_page(state: State, screen: PuzzleList) -> Page:
    solved, upcoming = state.profile.puzzles, next_unsolved(state.profile)
    numbered = enumerate(all_puzzles(), start=1)
    grades = []
    for grade, group in groupby(numbered, key=lambda each: each[1].grade):
        done = {number: puzzle.id in solved for number, puzzle in group}
        grades.append(_grade(GRADE_NAMES[grade], done, is_open=upcoming in done))
    start = (
        row(link(f"#/puzzles/{upcoming}", icon("play"), f"Puzzle {upcoming}", look="primary"))
        if upcoming
        else tag("p.aside", "You have solved them all.")
    )
    lead = tag("p.aside", "In each position exactly one line wins.")
    return Page("puzzles", "Puzzles", bar("Puzzles"), join(lead, start, grades))


def page(state: State, mode: NumberedPuzzle) -> Page:
    return round_page(
        state,
        mode,
        title=f"Puzzle {mode.number}",
        message=solving_message(state, mode),
        announcement=solving_announcement(state, mode),
        result=lambda: _result(state, mode),
        back="#/puzzles",
    )


def tile(state: State) -> Tile:
    return Tile(0, "#/puzzles", "Puzzles", icon("puzzle"), _tally(state.profile))


def how_to() -> Card:
    task = (
        "Exactly one line wins. Find it, then finish the win against the best defence. "
        "After a wrong line you see how it loses, and can try again."
    )
    return help_card("How puzzles work", paragraphs(task, IDEA, DRAWING), rings())


def _result(state: State, mode: NumberedPuzzle) -> Html:
    profile = state.profile
    if not mode.round.is_won:
        return missed_card(state, mode)
    text = tag("p", f"Grade: {GRADE_NAMES[mode.puzzle.grade]}. That makes {_tally(profile)}.")
    again = "Next puzzle" if next_unsolved(profile) else "All puzzles"
    return result_card("Solved!", text, again=again, also=solving_review(mode))


def _tally(profile: Profile) -> str:
    return f"{min(len(profile.puzzles), len(all_puzzles()))} of {len(all_puzzles())}"


def _grade(name: str, done: dict[int, bool], *, is_open: bool) -> Html:
    count = sum(done.values())
    summary = tag(
        "summary", tag("b", name), meter(count, len(done)), tag("small", f" {count} of {len(done)}")
    )
    cells = [
        tag(
            "a.solved" if is_solved else "a",
            icon("check") if is_solved else number,
            href=f"#/puzzles/{number}",
            aria_label=f"Puzzle {number}, solved" if is_solved else None,
        )
        for number, is_solved in done.items()
    ]
    return tag("details.sheet", summary, tag("div.cells", cells), open="" if is_open else None)
