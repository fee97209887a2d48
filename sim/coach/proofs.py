"""Proofs, for the places that need one only where somebody wins."""

from sim.engine import Game, Proof, prove


def proof_of(won: Game) -> Proof:
    proof = prove(won)
    if proof is None:
        raise ValueError(f"perfect play draws after {won}")
    return proof
