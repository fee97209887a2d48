from hypothesis import given, settings

from sim.engine import SIX, Line
from sim.engine.position import Position
from sim.engine.strategy import largest_allowed_sets, lines_by_rules
from sim.engine.symmetry import class_of
from tests.engine.six import SOLVER
from tests.games import games


def test_the_rules_pick_only_winning_lines_in_every_position_that_they_reach():
    reached, layer = 0, {class_of(Position().after(Line.AB))}
    while layer:
        reached += len(layer)
        answered = set()
        for position in layer:
            lines = lines_by_rules(position)
            assert lines
            assert set(lines) <= set(SOLVER.wins_in(position))
            answered |= {position.after(line) for line in lines}
        layer = {class_of(each.after(line)) for each in answered for line in each.safe_lines()}
    assert reached > 100


@settings(max_examples=40)
@given(games())
def test_largest_allowed_sets_match_a_search_one_line_at_a_time(game):
    own, free = game.position.mine, game.position.free
    sets = largest = {0}
    while sets:
        largest = sets
        sets = {
            lines | 1 << place
            for lines in sets
            for place in range(15)
            if 1 << place & free & ~lines & ~SIX.closing(own | lines)
        }
    assert largest_allowed_sets(own, free) == largest
