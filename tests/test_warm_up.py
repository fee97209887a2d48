from itertools import islice

from sim.warm_up import warm_up


def test_it_plays_each_round_to_its_result_card_and_stops():
    pages = list(islice(warm_up(), 300))
    assert len(pages) < 300
    finished = [page.title for page in pages if page.result]
    assert finished == [
        "Hard",
        "Streak",
        "Daily",
        "Two players",
    ]
