"""What makes a proof sound on any board."""

from sim.engine import leader, prove
from tests.engine.any_board import sides


def checked_proof(paper, game):
    """The proof, and the game at its count."""
    proof = prove(game)
    assert proof.winner is leader(game)
    for line in proof.lines:
        game = game.after(line)
        assert (game.is_over, leader(game)) == (False, proof.winner)
    mine, theirs = sides(game.lines)
    is_winners_turn = game.side_to_move is proof.winner
    winner, loser = (mine, theirs) if is_winners_turn else (theirs, mine)
    for lines, own, among in (
        (proof.sure, winner, paper.reserves(winner, loser)),
        (proof.most, loser, paper.safe(loser, winner)),
    ):
        assert set(lines) <= set(among)
        assert paper.fits(own, *lines)
        assert len(set(lines)) == paper.largest(own, among)
    assert len(proof.sure) >= len(proof.most) + is_winners_turn
    return proof, game
