"""What the features that teach share: mistakes, proofs, and boards coloured at will."""
