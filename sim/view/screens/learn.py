from sim.app.screens import LessonList
from sim.app.state import State
from sim.engine import Point
from sim.engine.strategy import apply_rules
from sim.modes.lesson import Learning, task_address
from sim.modes.syllabus import LESSONS, Lesson
from sim.play.mode import Aid
from sim.view.board import Badge
from sim.view.markup import Html, join, tag
from sim.view.page import Page, Tile
from sim.view.round import (
    aid_button,
    free_lines_text,
    how_it_ended,
    result_card,
    review_link,
    round_page,
    seats,
)
from sim.view.widgets import bar, choice, icon, unseen
from sim.view.words import count_of, line_name, names_for


def list_page(state: State, screen: LessonList) -> Page:
    lessons = [
        _choice(number, lesson, is_done=lesson.slug in state.profile.lessons)
        for number, lesson in enumerate(LESSONS, start=1)
    ]
    lead = tag("p.aside", "Short lessons on the board, from a first triangle to beating Hard.")
    return Page("learn", "Learn", bar("Learn"), join(lead, lessons))


def page(state: State, mode: Learning) -> Page:
    task, game = mode.task, mode.round.game
    kinds = game.kinds() if "kinds" in task.shows and not game.is_over else {}
    badges = {line: Badge(kind) for line, kind in kinds.items()}
    hint = f"Try {line_name(mode.hint.line)}." if mode.round.shows_hint else ""
    status = (
        seats(mode, names_for(task.player), counters=True) if "counters" in task.shows else None
    )
    shown = round_page(
        state,
        mode,
        title=mode.lesson.title,
        status=join(status, free_lines_text(badges)),
        message="" if mode.is_over else hint or task.prompt,
        result=lambda: _result(state, mode),
        back="#/learn",
        beside_title=tag("p.step", unseen("Step "), f"{mode.number}/{len(mode.lesson.tasks)}"),
    )
    board = shown.board and shown.board._replace(badges=badges, area=_area(mode))
    return shown._replace(name="round lesson", board=board)


def tile(state: State) -> Tile:
    done = sum(lesson.slug in state.profile.lessons for lesson in LESSONS)
    return Tile(0, "#/learn", "Learn", icon("graduation-cap"), f"{done} of {len(LESSONS)}")


def _choice(number: int, lesson: Lesson, *, is_done: bool) -> Html:
    steps = count_of(len(lesson.tasks), "step")
    tick = [icon("check"), unseen("done")] if is_done else None
    return choice(task_address(lesson), tag("span.number", number), lesson.title, steps, tick)


def _area(mode: Learning) -> tuple[Point, ...]:
    """The points that the first of the three rules keeps to."""
    if "area" not in mode.task.shows or not mode.awaits_player:
        return ()
    return apply_rules(mode.round.game.position)[0].points


def _result(state: State, mode: Learning) -> Html:
    task = mode.task
    review = review_link(mode, task.player, len(mode.round.opening.lines))
    if mode.has_slipped:
        also = aid_button(Aid.UNDO, state, mode), review
        text = how_it_ended(state, mode) if mode.round.game.is_over else task.correction
        return result_card("Not quite", tag("p", text), again="Try again", also=also)
    title = "Lesson done!" if mode.is_last_task else "That's it"
    return result_card(title, tag("p", task.praise), again="Continue", also=review)
