from datetime import date, timedelta

import pytest

from sim.app.events import Returned
from sim.engine import Idea, prove, winning_lines
from sim.engine.position import class_of
from sim.engine.puzzles import all_puzzles
from sim.engine.solver import lines_left
from sim.features.daily.rules import puzzle_for
from sim.features.puzzles.ideas import WORDINGS
from tests.tab import TODAY
from tools.driver import to_win

DAY = timedelta(days=1)


def wrong_line(game):
    return next(line for line in game.safe_lines() if line not in winning_lines(game))


def test_the_win_must_be_finished_before_a_puzzle_counts(device, tab):
    tab.start("#/puzzles/372").draw(to_win(tab.game))
    assert (device.saved.puzzles, tab.board_state) == (set(), "yours")
    tab.play(to_win)
    assert (device.saved.puzzles, tab.coins) == ({all_puzzles()[-1].id}, 30)
    tab.press("again")
    assert tab.address == "#/puzzles/1"
    tab.go("#/")
    assert "1 of 372" in tab.text('[href="#/puzzles"]')


def test_the_computer_defends_as_long_as_it_can(tab):
    tab.start("#/puzzles/372").tap(to_win(tab.game))
    left = lines_left(tab.game.position)
    tab.wait()
    assert lines_left(tab.game.position) == left - 1


def test_a_wrong_line_is_shown_being_punished_and_can_be_retried(device, tab):
    opening = tab.start("#/puzzles/200").game
    line = wrong_line(opening)
    tab.tap(line)
    assert tab.text(".message").startswith(f"{line[0]}–{line[1]} loses.")
    tab.wait()
    proof = prove(tab.game)
    assert (proof.winner, proof.lines) == (opening.side_to_move.other, ())
    assert (tab.lines_marked("sure"), tab.lines_marked("most")) == ([*proof.sure], [*proof.most])
    assert "run out first" in tab.text() or "no safe line" in tab.text()
    assert not device.saved.puzzles
    tab.press("again")
    assert (tab.game, tab.board_state) == (opening, "yours")


def test_the_list_leads_to_the_first_unsolved_puzzle(device, tab):
    device.change_save(puzzles=frozenset(puzzle.id for puzzle in all_puzzles()[:20]))
    tab.go("#/puzzles")
    assert (tab.text(".primary"), len(tab.html.css(".solved"))) == ("Puzzle 21", 20)


def test_the_daily_puzzle_repeats_no_class_within_a_year():
    year = [puzzle_for(TODAY + DAY * number) for number in range(372)]
    assert {class_of(game.position) for game in year} == {p.position for p in all_puzzles()}


def test_a_dates_puzzle_is_the_same_in_every_release():
    assert str(puzzle_for(date(2026, 12, 25))) == "AE EF CE DE CF CD AD AC"


def test_the_daily_opens_on_the_board_and_counts_days_in_a_row(device, tab):
    for gap, days in ((0, "1 day"), (1, "2 days"), (2, "1 day")):
        device.today += DAY * gap
        tab.go("#/daily")
        assert (tab.game, tab.page.modal) == (puzzle_for(device.today), None)
        tab.play(to_win)
        assert f"{days} in a row" in tab.text()


def test_the_shared_result_counts_tries_and_gives_nothing_away(tab):
    tab.start("#/daily").draw(wrong_line(tab.game))
    tab.press("again")
    tab.play(to_win)
    tab.press("share")
    text = "Sim daily puzzle, 2026-03-10\n❌✅ Solved on try 2. Day 1 in a row."
    assert tab.requests == [(text, "#/daily")]


def test_midnight_in_mid_puzzle_loses_nothing_even_with_a_reload(device, tab):
    while lines_left(puzzle_for(device.today).position) < 4:
        device.today += DAY
    day = device.today
    tab.start("#/daily").draw(to_win(tab.game))
    half_way = tab.game
    device.today += DAY
    tab.send(Returned())
    tab.reload()
    assert tab.game == half_way
    tab.play(to_win)
    assert device.saved.diary.solved == {day: 0}
    tab.press("again")
    assert tab.game == puzzle_for(day + DAY)


def test_the_count_and_the_tile_stay_true_across_midnight(device, tab):
    def tile():
        tab.go("#/")
        return tab.text('[data-tile="daily"] small')

    assert tile() == "New today"
    tab.start("#/daily").play(to_win)
    assert tile() == "Day 1 solved"
    device.today += DAY
    assert tile() == "1 in a row"
    tab.start("#/daily").draw(wrong_line(tab.game))
    device.today += DAY
    assert tile() == "Unfinished"
    tab.go("#/daily")
    assert tab.text(".purse") == "Days in a row: 1"
    tab.press("again")
    tab.play(to_win)
    assert tile() == "2 in a row"


def test_yesterdays_miss_does_not_stand_in_the_way_of_today(device, tab):
    tab.start("#/daily").draw(wrong_line(tab.game))
    device.today += DAY
    tab.reload()
    tab.press("today")
    tab.reload()
    assert tab.game == puzzle_for(device.today)


@pytest.mark.parametrize("address", ["#/puzzles/372", "#/daily"])
def test_the_lines_that_punish_a_wrong_one_are_not_announced_as_the_players(tab, address):
    tab.device.today = date(2026, 3, 11)
    game = tab.start(address).game
    wrong = set(game.safe_lines()) - set(winning_lines(game))
    tab.tap(max(sorted(wrong), key=lambda line: len(prove(game.after(line)).lines)))
    assert tab.page.announcement.startswith("You drew")
    said = []
    while tab.board_state == "waiting":
        tab.due_reply()
        said.append(tab.page.announcement)
    assert {text.partition(" drew ")[0] for text in said} == {"Red", "Blue"}
    assert not any("Watch how" in text for text in said)


def test_a_wrong_line_that_closes_a_triangle_has_it_named(tab):
    game = tab.start("#/puzzles/200").game
    tab.draw(next(line for line in game.free_lines() if line not in game.safe_lines()))
    assert "You closed triangle" in tab.page.result


def test_hints_are_free_and_give_the_idea_then_a_point_then_the_line(tab):
    [line] = winning_lines(tab.start("#/puzzles/200").game)
    stages = []
    while tab.is_on("hint"):
        tab.press("hint")
        stages.append(("".join(tab.marks), "–" in tab.text(".message")))
    assert (stages, tab.coins) == ([("", False), (line[0], False), (line, True)], 30)


def test_help_is_marked_until_the_puzzle_is_solved_without(tab):
    for takes_a_hint, label in ((True, "solved with help"), (False, "solved"), (True, "solved")):
        tab.start("#/puzzles/5")
        if takes_a_hint:
            tab.press("hint")
        tab.play(to_win)
        assert tab.text("h2") == ("Solved with help" if takes_a_hint else "Solved!")
        tab.go("#/puzzles")
        tab.reload()
        assert tab.html.css_first(".solved").attrs["aria-label"] == f"Puzzle 5, {label}"


def test_a_reload_does_not_hide_the_dailys_hint(tab):
    tab.start("#/daily").press("hint")
    tab.reload()
    tab.play(to_win)
    assert tab.text("h2") == "Solved with help"


@pytest.mark.parametrize("idea", Idea)
def test_an_idea_can_be_practised_by_name_and_is_told_when_solved(tab, idea):
    tab.go("#/puzzles")
    tab.click(tab.html.css_first(f'[href="#/puzzles/{idea}"]'))
    numbers = set()
    for _ in range(3):
        numbers.add(tab.screen.number)
        assert tab.screen.puzzle.idea is idea
        tab.play(to_win)
        assert WORDINGS[idea].moral in tab.text()
        tab.press("again")
    assert len(numbers) == 3


def test_a_reload_does_not_hide_a_puzzles_hint_either(tab):
    tab.start("#/puzzles/24").press("hint")
    tab.reload()
    tab.play(to_win)
    assert tab.text("h2") == "Solved with help"


def test_a_hint_admits_it_when_nothing_can_go_wrong(tab):
    tab.start("#/puzzles/19").draw("BE")
    tab.press("hint")
    assert tab.text(".message") == "Any safe line wins now."
