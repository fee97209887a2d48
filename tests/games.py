"""Games for examples and for properties."""

from hypothesis import strategies as st

from sim.engine import Game

QUICK_LOSS = "AB DE AC DF BC"  # red closes ABC
FULL_GAME = "AE AC AF AD BE BC BF BD CD CE CF DF DE EF AB"  # red closes ABE and ABF


@st.composite
def games(draw, finished=False, points=6):
    """Mostly careful, so that they last. Unfinished ones stop anywhere."""
    game, most = Game(points=points), points * (points - 1) // 2
    length = most if finished else draw(st.integers(0, most - 1))
    while len(game.lines) < length and not game.is_over:
        is_careless = finished and (not game.safe_lines() or draw(st.integers(0, 9)) == 9)
        lines = game.free_lines() if is_careless else game.safe_lines()
        if not lines:
            break
        game = game.after(draw(st.sampled_from(lines)))
    return game
