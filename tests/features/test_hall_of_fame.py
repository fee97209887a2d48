from sim.features.streak.hall_of_fame import HallOfFame
from sim.features.streak.runs import Run
from tests.tab import DAY, TODAY


def hall(*scores):
    fame = HallOfFame()
    for seed, score in enumerate(scores):
        fame = fame.with_run(Run(seed, score), f"Run {seed}", TODAY)
    return fame


def test_highest_first_and_the_earlier_of_equals():
    assert [entry.seed for entry in hall(2, 5, 2, 0, 5).entries] == [1, 4, 0, 2, 3]


def test_only_the_best_hundred_are_kept():
    full = hall(*[3] * 100, 4)
    assert [entry.seed for entry in full.entries] == [100, *range(99)]
    assert [full.rank_for(score) for score in (3, 4, 5)] == [None, 2, 1]


def test_an_empty_name_is_anonymous_but_is_not_offered_next_time():
    fame = HallOfFame().with_run(Run(1), "  ", TODAY)
    assert (fame.entries[0].name, fame.last_name) == ("Anonymous", "")


def test_a_run_that_is_saved_late_stands_before_equals_that_ended_after_it():
    fame = hall(3, 2, 1).with_run(Run(9, 2), "", TODAY - DAY)
    assert [entry.seed for entry in fame.entries] == [0, 9, 1, 2]
