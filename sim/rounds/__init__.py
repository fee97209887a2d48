"""What every way of playing shares: the round, the mode that runs it, and its page."""
