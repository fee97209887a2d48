import gzip
import subprocess
import sys
from collections import Counter

from sim.engine import Game, Side, leader, winning_lines
from sim.engine.position import Position, all_classes, class_of
from sim.engine.solver import is_won, lines_left
from tests.engine import naive
from tools import tables
from tools.shell import ROOT

POSITIONS = [1, 15, 210, 1365, 8190, 28710, 91500, 177525, 306450, 308070, 266346, 117000]
POSITIONS += [39960, 4500, 180]
CLASSES = [1, 1, 2, 7, 25, 64, 166, 303, 500, 489, 415, 193, 71, 12, 1]
WON_CLASSES = [0, 1, 0, 7, 9, 56, 92, 224, 283, 325, 228, 111, 37, 3, 0]


def drawn(position):
    return 15 - position.free.bit_count()


def by_lines_drawn(positions):
    counts = Counter(map(drawn, positions))
    return [counts[number] for number in range(15)]


def test_the_published_numbers_of_classes():
    assert by_lines_drawn(all_classes()) == CLASSES
    assert by_lines_drawn(filter(is_won, all_classes())) == WON_CLASSES


def test_finished_classes_make_up_slanys_total():
    games = map(Game.reaching, all_classes())
    ends = (game.after(line) for game in games for line in game.free_lines())
    finished = {class_of(end.position) for end in ends if end.is_over}
    assert (len(finished), len(finished) + len(all_classes()) - 1) == (1479, 3728)


def test_a_naive_search_agrees_on_every_position_of_every_class():
    layers = naive.solve()
    assert list(map(len, layers)) == POSITIONS
    for position in all_classes():
        verdicts = {layers[drawn(position)].pop(each) for each in naive.relabellings(*position)}
        assert verdicts == {is_won(position)}
    assert not any(layers), "the classes left some position out"


def test_the_second_side_wins_with_any_first_reply_and_on_line_15():
    assert (leader(Game()), lines_left(Position())) == (Side.SECOND, 15)
    assert len(winning_lines(Game.parse("AB"))) == 14


def test_the_table_is_small_and_leaves_nothing_to_search():
    table = tables.table(6)
    assert len(gzip.compress(table.encode())) < 30_000
    # In a process of its own, where nothing is known but the table.
    check = """
import sys
from sim.engine import HARD, Game, hint_for, table, use_table
from sim.engine.position import all_classes
use_table(sys.stdin.read()); del table.lasting_class_of  # which every search starts with
for game in map(Game.reaching, all_classes()):
    print(HARD(game), hint_for(game))
"""
    unaided = check.replace("use_table(sys", "#")
    answers = [
        subprocess.check_output(
            [sys.executable, "-S", "-c", code], input=table, text=True, cwd=ROOT
        )
        for code in (check, unaided)
    ]
    assert answers[0] == answers[1]
    assert answers[0].count("\n") == 2250
