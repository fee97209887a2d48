import sys
from collections.abc import Callable, Iterator

from playwright.sync_api import BrowserType, sync_playwright

from sim.engine import use_table
from tools import tables
from tools.bench import classroom, growth, live, rivals, saves, screens, startup, taps
from tools.bench.figures import Figure, middle
from tools.bench.names import MEASURES

_MEASURES: dict[str, Callable[[BrowserType], Iterator[Figure]]] = {
    "repeat": startup.repeat_visit,
    "hang": startup.hanging_network,
    "first": startup.first_visit,
    "link": startup.friends_link,
    "taps": taps.on_six_points,
    "seven": taps.on_seven_points,
    "rivals": rivals.measure,
    "live": live.measure,
    "class": classroom.measure,
    "screens": screens.measure,
    "save": saves.measure,
    "growth": growth.measure,
}


def main(runs: int, names: list[str]) -> None:
    for points in (6, 7):
        use_table(tables.table(points), points)
    print("| Measure | Result | Target | Detail |\n| --- | --- | --- | --- |", flush=True)
    missed = 0
    with sync_playwright() as playwright:
        for name in names or MEASURES:
            results = [list(_MEASURES[name](playwright.chromium)) for _ in range(runs)]
            for figure in map(middle, zip(*results, strict=True)):
                print(figure, flush=True)
                missed += figure.is_missed
    if missed:
        sys.exit(f"Targets missed: {missed}")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
