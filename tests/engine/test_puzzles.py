from collections import Counter
from hashlib import sha256

from sim.engine import winning_lines
from sim.engine.habits import counter
from sim.engine.puzzles import all_puzzles
from tests.engine.six import SOLVER


def test_the_puzzles_are_the_published_372():
    lengths = Counter(SOLVER.score(puzzle.position) for puzzle in all_puzzles())
    assert lengths == {2: 18, 4: 149, 6: 139, 8: 54, 10: 12}
    for puzzle in all_puzzles():
        assert (len(winning_lines(puzzle.game)), len(puzzle.game.safe_lines()) >= 3) == (1, True)


def test_counting_misleads_in_33():
    misleading = [
        p for p in all_puzzles() if winning_lines(p.game)[0] not in counter(p.position, SOLVER)
    ]
    assert len(misleading) == 33


def test_they_run_from_easy_to_hard():
    grades = [puzzle.grade for puzzle in all_puzzles()]
    assert grades == sorted(grades)
    assert set(grades) == {1, 2, 3, 4, 5}


def test_ids_and_numbers_never_change():
    """Saves hold the ids, addresses hold the numbers, and the daily puzzle goes by both."""
    ids = " ".join(puzzle.id for puzzle in all_puzzles())
    assert sha256(ids.encode()).hexdigest()[:16] == "84ccdfcd971ac65e"
