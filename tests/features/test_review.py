import re

import pytest
from hypothesis import given, settings

from sim.app.links import Link
from sim.engine import Game, Kind, Line, Side, leader, winning_lines
from tests.games import FULL_GAME, QUICK_LOSS, games
from tests.tab import Device, Tab
from tools.driver import to_lose, to_win


def review(tab, game, player=None):
    tab.go(Link(game, player).address("review"))
    return tab.text(".message")


@pytest.mark.parametrize(
    "address", ["#/play/hard", "#/play/two", "#/streak", "#/daily", "#/puzzles/9", "#/try/0"]
)
def test_every_result_card_leads_to_its_review(tab, address):
    tab.start(address).play(to_lose)
    played = tab.game
    tab.press("review")
    assert tab.screen.link.game == played


def test_the_arrows_step_one_line_each_way(tab):
    review(tab, Game.parse(FULL_GAME))
    for arrow, lines in (("Next", 7), ("Previous", 6), ("Previous", 5)):
        tab.press("step", arrow)
        assert len(tab.game.lines) == lines


def test_no_mistake_is_invented(tab):
    tab.start("#/play/hard").play(to_win)
    tab.press("review")
    assert tab.text(".message") == "You (red) never held a win: blue made no mistake."
    assert "!" not in tab.text(".strip")


def test_a_spent_reserve_is_named(tab):
    game = Game.parse("AC BF AD CE AE DE AF DF BC AB")
    while not game.is_over:
        game = game.after(to_win(game))
    sentence = (
        "On line 10, you (blue) spent the reserve A–B when the shared line B–E would have won."
    )
    assert review(tab, game, Side.SECOND) == sentence


@settings(max_examples=300)
@given(games(finished=True))
def test_the_sentence_is_true(game):
    sentence = review(Tab(Device()), game)
    loser = game.winner.other
    assert ("red" if loser is Side.FIRST else "blue") in sentence.lower().split()[:4]
    ahead = [leader(game.up_to(count)) for count in range(len(game.lines) + 1)]
    if "never held a win" in sentence:
        assert loser not in ahead
        return
    number = int(re.match(r"On line (\d+)", sentence)[1])
    line, *reply, better = (Line(a + b) for a, b in re.findall(r"(\w)–(\w)", sentence))
    before, after = game.up_to(number - 1), game.up_to(number)
    assert (after.lines[-1], before.side_to_move) == (line, loser)
    assert better in winning_lines(before)
    assert loser not in ahead[number:]
    assert set(reply) <= set(winning_lines(after))
    assert ("closed a triangle" in sentence) == after.is_over
    if "spent the reserve" in sentence:
        assert before.kinds()[line].endswith("reserve")
        assert before.kinds()[better] is Kind.SHARED
    kept = [len(before.after(each).safe_lines(loser)) for each in (line, better)]
    assert list(map(int, re.findall(r"kept (\d+)", sentence))) in ([], kept)


def test_each_step_shows_who_is_winning_and_what_every_free_line_does(tab):
    game = Game.parse(FULL_GAME)
    review(tab, game)
    cells = tab.html.css(".cells span")
    for step, cell in enumerate(cells[:-1]):
        tab.slide_to(step)
        shown = game.up_to(step)
        assert (tab.game, cell.attrs["class"]) == (shown, leader(shown))
        assert (cell.text() == "!") == (step > 0 and leader(shown) != leader(shown.up_to(-1)))
        for line, kind in shown.kinds().items():
            verdict = "wins" if line in winning_lines(shown) else "loses"
            badge = [tab.board[f"badge-{line}", name] for name in ("data-kind", "data-verdict")]
            assert badge == [kind, verdict]
    assert len(cells) == 16


def test_trying_again_is_off_the_record(device, tab):
    review(tab, Game.parse(QUICK_LOSS), Side.SECOND)
    stored = dict(device.items)
    tab.slide_to(1)
    tab.press("retry")
    assert (str(tab.game), tab.label("hint")) == ("AB", "Hint free")
    tab.play(to_win)
    assert "You win!" in tab.text()
    assert device.items == stored
