"""Proofs, for the places that need one only where somebody wins."""

from functools import lru_cache

from sim.engine import Game, Proof, prove


def proof_of(won: Game) -> Proof:
    proof = prove(won)
    if proof is None:
        raise ValueError(f"perfect play draws after {won}")
    return proof


@lru_cache(maxsize=32)  # a review asks about each of its positions at every step
def is_counted(game: Game) -> bool:
    """Whether the count already decides an unfinished game."""
    proof = prove(game)
    return proof is not None and not proof.lines
