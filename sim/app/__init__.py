"""The state, the events that change it, and the loop that runs them. It names no feature."""
