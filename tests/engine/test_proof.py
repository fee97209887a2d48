from collections import Counter

import pytest
from hypothesis import given

from sim.engine import Game, Idea, Side, all_puzzles, idea_of, prove, winning_lines
from tests.engine import by_hand
from tests.engine.proofs import checked_proof
from tests.engine.six import all_classes
from tests.games import QUICK_LOSS, games


def check(game):
    """`leader` stands for the naive solver, which test_solver.py holds equal to it everywhere."""
    proof, end = checked_proof(by_hand.SIX, game)
    for count in range(len(game.lines), len(end.lines)):
        assert by_hand.count_decides(*by_hand.sides(end.lines[:count])) is None
    assert by_hand.mover_wins(*by_hand.sides(end.lines)) == (end.side_to_move is proof.winner)
    return len(proof.lines)


def test_every_class_has_a_sound_proof_of_the_known_length():
    lengths = Counter(min(check(Game.reaching(position)), 9) for position in all_classes())
    assert [lengths[n] for n in range(10)] == [511, 579, 348, 403, 180, 135, 47, 29, 12, 6]


@given(games())
def test_so_has_a_game_under_any_labels(game):
    check(game)


def test_the_count_decides_straight_after_the_winning_line_in_215_puzzles():
    after = [each.game.after(*winning_lines(each.game)) for each in all_puzzles()]
    assert sum(not prove(game).lines for game in after) == 215


def test_there_is_no_proof_of_a_finished_game_and_no_idea_in_a_losing_line():
    assert prove(Game()).winner is Side.SECOND
    with pytest.raises(ValueError, match="over"):
        prove(Game.parse(QUICK_LOSS))
    with pytest.raises(ValueError, match="not a winning line"):
        idea_of(Game(), "AB")


@pytest.mark.parametrize("idea", [idea for idea in Idea if idea is not Idea.LOOK_AHEAD])
def test_each_puzzles_idea_is_true_of_it(idea):
    puzzles = [each.game for each in all_puzzles() if each.idea is idea]
    assert len(puzzles) > 30
    for game in puzzles:
        (mine, theirs), [line] = by_hand.sides(game.lines), winning_lines(game)
        rivals = {*by_hand.safe(mine, theirs)} & {*by_hand.safe(theirs, mine)}
        rivals.remove(line)

        def measure(each, mine=mine, theirs=theirs):
            after, reserves = mine | {each}, by_hand.reserves(mine, theirs)
            return {
                Idea.KEEP_RESERVE: not all(by_hand.fits(after, own) for own in reserves),
                Idea.BLOCK: by_hand.largest(theirs, by_hand.safe(theirs, after)),
                Idea.SPARE: -len(by_hand.safe(after, theirs)),
            }[idea]

        if idea is Idea.TAKE_SHARED:
            assert not rivals
        elif idea is Idea.CLASH:
            assert not by_hand.fits(theirs, *by_hand.reserves(theirs, mine | {line}))
        else:
            assert measure(line) < min(map(measure, rivals))
