"""Squares, Several and Race: the solver against a naive one, and the levels against each other."""

from random import Random

import pytest

from sim.engine import (
    EASY,
    END_TURN,
    HARD,
    HOUSE_RULES,
    MEDIUM,
    SQUARES,
    Game,
    Side,
    Solver,
    choose,
    first_wins,
    hint_for,
    leader,
    use_table,
)
from tests.engine import house
from tools import strength, tables

pytestmark = pytest.mark.parametrize("rules", HOUSE_RULES, ids=lambda rules: rules.name)


@pytest.fixture(autouse=True)
def with_its_table(rules):
    use_table(tables.table(rules), rules=rules)


def positions(rules, count, opponent=EASY):
    random = Random(0)
    for _ in range(count):
        game = Game(rules=rules)
        while not game.is_over:
            yield game
            game = game.after(choose(opponent, game, random))


def test_the_table_and_the_search_agree_with_a_naive_solver(rules):
    searching = Solver(rules)
    games = [game for game in positions(rules, 60) if len(game.lines) >= 5]
    for game in games:
        mine, theirs = (
            frozenset(map(str, game.lines_of(side)))
            for side in (game.side_to_move, game.side_to_move.other)
        )
        wins = house.mover_wins(rules.name, mine, theirs, game.may_end_turn)
        assert leader(game) is searching.leader(game)
        assert (leader(game) is game.side_to_move) == wins, game
    assert len(games) > 100


def test_each_level_beats_the_one_below(rules):
    assert min(strength.beats(MEDIUM, EASY, rules), strength.beats(HARD, MEDIUM, rules)) > 0.6


def test_hard_and_the_hint_never_let_a_win_go(rules):
    for game in positions(rules, 40):
        hint = hint_for(game)
        if leader(game) is game.side_to_move:
            assert {leader(game.after(line)) for line in (*HARD(game), hint.line)} == {leader(game)}
        assert hint is None or hint.wins == (leader(game) is game.side_to_move)


def test_hards_traps_win_more_lost_games_than_a_plain_solver_does(rules):
    careful, plain = (strength.REFERENCE_PLAYERS[name] for name in ("careful", "perfect"))

    def from_the_losing_seat(opponent):
        if leader(Game(rules=rules)) is Side.FIRST:
            return 1 - first_wins(careful, opponent, rules=rules)
        return first_wins(opponent, careful, rules=rules)

    assert from_the_losing_seat(HARD) > from_the_losing_seat(plain)
    if rules == SQUARES:
        assert 1 - from_the_losing_seat(plain) == pytest.approx(0.223, abs=5e-4)


def test_medium_never_closes_a_losing_shape_that_it_can_avoid(rules):
    for game in positions(rules, 40):
        if game.safe_lines() or game.may_end_turn:
            assert {*MEDIUM(game)} <= {*game.safe_lines(), END_TURN}
