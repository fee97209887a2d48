"""Every lesson can be played, and everything that it says is true."""

from itertools import combinations, compress, product

import pytest

from sim.engine import POINTS, Game, Kind, Line, Side, leader, winning_lines
from sim.engine.board import ALL_LINES, TRIANGLES, forbidden_by, lines_in, mask_of
from sim.engine.position import class_of
from sim.engine.strategy import apply_rules, largest_allowed_sets
from sim.features.lessons.course import LESSONS
from sim.features.lessons.rules import step_address

TASKS = {
    f"{lesson.slug}/{number}": (lesson, number, task)
    for lesson in LESSONS
    for number, task in enumerate(lesson.steps, start=1)
}


def task_at(name):
    """Its opening, and the lines that it accepts there."""
    task = TASKS[name][2]
    game = Game.parse(task.opening)
    return game, task.accepts(game)


def allowed_sets(game, side, points="ABCDEF"):
    free = mask_of(line for line in game.free_lines() if set(line) <= set(points))
    sets = largest_allowed_sets(mask_of(game.lines_of(side)), free)
    return {" ".join(lines_in(lines)) for lines in sets}


def test_the_whole_course_can_be_played_through_and_costs_nothing(device, tab):
    tab.start("#/learn/triangles")
    for _ in TASKS:
        assert tab.board_state == "yours"
        tab.play(lambda game: tab.screen.step.accepts(game)[0])
        assert tab.screen.step.praise in tab.text()
        tab.press("again")
        tab.wait()
    assert (tab.address, tab.coins, device.saved.records.rounds) == ("#/learn", 30, 0)
    saved_names = {"triangles", "corners", "opening", "reserves", "ending", "no-draw", "rules"}
    assert device.saved.lessons == saved_names


@pytest.mark.parametrize("name", [name for name in TASKS if TASKS[name][2].correction])
def test_a_slip_is_explained_and_can_be_retried(device, tab, name):
    lesson, number, task = TASKS[name]
    tab.start(step_address(lesson, number))

    def slip(game):
        wrong = [line for line in game.free_lines() if line not in task.accepts(game)]
        return min(wrong or game.free_lines(), key=lambda line: line not in game.safe_lines())

    tab.play(slip)
    assert task.correction in tab.text()
    assert not device.saved.lessons
    tab.press("again")
    assert str(tab.game) == task.opening


@pytest.mark.parametrize("name", [name for name in TASKS if TASKS[name][2].has_hint])
def test_a_hint_shows_a_line_that_the_task_accepts(tab, name):
    lesson, number, task = TASKS[name]
    tab.start(step_address(lesson, number)).press("hint")
    hinted = "".join(point for point, marks in tab.marks.items() if "hint" in marks)
    assert hinted in task.accepts(tab.game)


def test_a_slip_that_closes_a_triangle_is_called_that(tab):
    tab.start("#/learn/reserves").draw("BD")
    assert "You closed triangle BDF." in tab.text()


def test_triangles():
    game, lines = task_at("triangles/1")
    assert [game.after(line).winner for line in lines] == [Side.SECOND]

    game, lines = task_at("triangles/2")
    assert lines == ("AC", "DF")
    assert not any(game.after(line).is_over for line in lines)

    # AC and AE leave A, and BF crosses both.
    game, lines = task_at("triangles/3")
    assert set(game.after(*lines).lines_of(Side.FIRST)) == {"AC", "AE", "BF"}
    assert not game.after(*lines).is_over


def test_corners():
    game, lines = task_at("corners/1")
    assert len(game.safe_lines()) == 13
    assert {len(game.after(line).safe_lines(Side.FIRST)) for line in lines} == {11}

    game, lines = task_at("corners/2")
    for line in game.safe_lines():
        cost = len(game.safe_lines()) - len(game.after(line).safe_lines(Side.FIRST))
        assert (cost == 1) == (line in lines)


def test_the_opening_can_always_be_completed_is_roomy_and_still_loses():
    task, games = TASKS["opening/1"][2], [Game()]
    for moves in (task.accepts, task.opponent, task.accepts, task.opponent, task.accepts):
        assert all(map(moves, games))
        classes = {class_of(game.after(line).position) for game in games for line in moves(game)}
        games = list(map(Game.reaching, classes))
    assert {(len(g.free_lines()), len(g.safe_lines(Side.FIRST))) for g in games} == {(10, 10)}
    assert leader(Game()) is Side.SECOND
    assert {leader(game) for game in games} == {Side.SECOND}


def test_reserves():
    game, [shared] = task_at("reserves/1")
    assert [line for line, kind in game.kinds().items() if kind is Kind.SHARED] == [shared]
    assert set(game.kinds().values()) == set(Kind)
    for reserve in set(game.safe_lines()) - {shared}:
        assert shared in winning_lines(game.after(reserve))


def test_the_ending():
    game, [line] = task_at("ending/1")
    kinds = game.kinds()
    assert kinds[line] is Kind.SHARED
    one, another = (line for line in kinds if kinds[line] is Kind.SECOND_RESERVE)
    assert another not in game.after(line).after(one).safe_lines(Side.SECOND)
    assert {len(each.split()) for each in allowed_sets(game, Side.FIRST)} == {2}
    assert {len(each.split()) for each in allowed_sets(game.after(line), Side.SECOND)} == {1}


def test_no_draw():
    game, [last] = task_at("no-draw/2")
    assert game.kinds() == {last: Kind.DEAD}
    triangles = list(map(mask_of, TRIANGLES))
    assert all(any(red & t in (0, t) for t in triangles) for red in range(ALL_LINES + 1))


@pytest.mark.parametrize("point", POINTS)
def test_the_no_draw_proof_holds_however_the_lines_at_a_point_are_coloured(point):
    far_end = {Line.between(point, other): other for other in POINTS if other != point}
    for is_red in product([True, False], repeat=len(far_end)):
        red = list(compress(far_end, is_red))
        three = max(red, [line for line in far_end if line not in red], key=len)[:3]
        joins = [Line.between(far_end[a], far_end[b]) for a, b in combinations(three, 2)]
        # That colour can draw none of the three joins, and the other cannot draw them all.
        assert lines_in(forbidden_by(mask_of(three))) == tuple(joins)
        assert lines_in(forbidden_by(mask_of(joins[:2]))) == (joins[2],)


def test_rule_1():
    game, lines = task_at("rules/1")
    [verdict] = apply_rules(game.position)
    assert len(verdict.points) == 4
    assert set(lines) <= set(winning_lines(game))


def test_rule_2():
    game, lines = task_at("rules/2")
    assert allowed_sets(game, Side.SECOND, "CDEF") == {"CE DE", "CF DE"}
    assert lines == ("DE",)
    assert "DE" in winning_lines(game)


def test_rule_3():
    game, lines = task_at("rules/3")
    [verdict] = apply_rules(game.position)
    assert (verdict.after_rule[1], lines) == (("BD", "CD"), ("CD",))
    assert {"BD", "CD"} & set(game.safe_lines(Side.FIRST)) == {"CD"}
    assert "CD" in winning_lines(game)


@pytest.mark.parametrize("number", [4, 5])
def test_the_last_tasks_end_with_hard_beaten(tab, number):
    tab.start(f"#/learn/rules/{number}").play(lambda game: tab.screen.step.accepts(game)[-1])
    assert (tab.game.is_over, tab.screen.round.is_won) == (True, True)
