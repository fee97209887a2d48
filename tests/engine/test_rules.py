"""Other rules are one value, and a game goes wherever a value can."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from xml.etree import ElementTree

import pytest
from hypothesis import given

from sim.engine import (
    RACE,
    SEVERAL,
    SQUARES,
    Game,
    Idea,
    Rules,
    Side,
    Solver,
    idea_of,
    leader,
    lines_by_rules,
    lines_to_end,
    outcomes,
)
from tests.games import QUICK_LOSS, games
from tools.strength import REFERENCE_PLAYERS


@pytest.mark.parametrize(
    ("rules", "classes", "won", "winner"),
    [(SQUARES, 3550, 2200, "second"), (SEVERAL, 6580, 3309, "second"), (RACE, 2250, 2069, "first")],
    ids=["squares", "several", "race"],
)
def test_the_published_figures(rules, classes, won, winner):
    solver = Solver(rules)
    # The figures are of positions in which a turn begins, so none is from within the first.
    scores = [solver.score(each) for each in solver.classes() if each.theirs or not each.mine]
    assert (len(scores), sum(score > 0 for score in scores)) == (classes, won)
    assert solver.leader(Game(rules=rules)) == winner


def test_how_long_best_play_lasts_and_how_careful_players_fare():
    careful = REFERENCE_PLAYERS["careful"]
    assert [lines_to_end(Game(rules=each)) for each in (SQUARES, RACE)] == [13, 7]
    assert outcomes(careful, careful, rules=SQUARES) == pytest.approx((0.3954, 0.6046, 0), abs=5e-5)


@pytest.mark.parametrize(
    ("text", "rules", "loser"),
    [
        (QUICK_LOSS, None, Side.FIRST),
        (QUICK_LOSS, RACE, Side.SECOND),
        (QUICK_LOSS, SQUARES, None),
        ("AC EF BC AE BD BF AD", SQUARES, Side.FIRST),
        ("DE AB+AC+BC", SEVERAL, Side.SECOND),
    ],
)
def test_the_rules_say_who_has_lost(text, rules, loser):
    game = Game.parse(text, rules=rules)
    assert (game.loser, game.winner, str(game)) == (loser, loser and loser.other, text)


def test_a_turn_of_several_lines_lasts_until_it_is_ended():
    game = Game(rules=SEVERAL).after("AB").after("CD")
    assert (game.side_to_move, game.may_end_turn) == (Side.FIRST, True)
    assert game.end_turn() == Game.parse("AB+CD", rules=SEVERAL)
    assert game.end_turn().side_to_move is Side.SECOND
    with pytest.raises(ValueError, match="no unfinished turn"):
        game.end_turn().end_turn()


@given(games(points=7))
def test_a_game_and_its_position_pickle(game):
    for value in (game, game.position, game.lines):
        assert pickle.loads(pickle.dumps(value)) == value


def test_a_game_goes_to_another_process():
    asked = [
        Game.parse("AB CD", 5),
        Game.parse("AB DE AC DF", rules=Rules("own", closing_wins=True)),
    ]
    with ProcessPoolExecutor(1) as pool:
        assert list(pool.map(leader, asked)) == [Side.FIRST, Side.FIRST]


def test_a_game_draws_itself_with_no_style_sheet():
    picture = ElementTree.fromstring(Game.parse(QUICK_LOSS)._repr_svg_())
    widths = [each.get("stroke-width") for each in picture if each.get("stroke") == "#c92a2a"]
    assert widths == ["8"] * 3
    assert [each.text for each in picture if each.text] == list("ABCDEF")


def test_an_idea_takes_text_and_there_are_only_three_rules():
    game = Game.parse("AC BF AD CE AE DE AF DF BC")
    assert idea_of(game, "eb") is Idea.TAKE_SHARED
    for count in (0, 4, -1):
        with pytest.raises(ValueError, match="1, 2 or 3"):
            lines_by_rules(game.position, count)
