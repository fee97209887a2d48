"""How long each screen takes to open for the first time, once its code has been imported."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import BrowserType

from sim.features import FEATURES
from tools.bench.figures import Figure
from tools.bench.session import SLOWED, started, watch

_MOST_MS = 100
_PAGES = 3
_IMPORT_ALL = "from sim.features import FEATURES; _ = [feature.view for feature in FEATURES.all]"


def addresses() -> list[str]:
    """Every one that the tour goes to, and those that it reaches by a button."""
    steps = (step for each in FEATURES.all for stop in each.tour for step in stop.split(", "))
    toured = [step for step in steps if step.startswith("#/")]
    # The page opens on the shelves, so they come last.
    return [*dict.fromkeys(toured[1:]), "#/daily/calendar", "#/puzzles/372", toured[0]]


def measure(chromium: BrowserType) -> Iterator[Figure]:
    """Each screen is judged by its median, since one of so many always meets a pause."""
    samples = list(zip(*(_open_each(chromium) for _ in range(_PAGES)), strict=True))
    times = sorted(zip(map(median, samples), addresses(), strict=True))
    slowest = ", ".join(f"`{address.split('-')[0]}` {ms:.0f}" for ms, address in times[:-4:-1])
    detail = f"{slowest}; the slowest single opening took {max(map(max, samples)):.0f} ms"
    yield Figure(f"Opening any screen, slowest, {SLOWED}", times[-1][0], _MOST_MS, " ms", detail)
    typical = median(ms for ms, _address in times)
    yield Figure(
        f"Opening a screen, median, {SLOWED}", typical, None, " ms", f"{len(times)} screens"
    )


def _open_each(chromium: BrowserType) -> list[float]:
    with started(chromium, has_long_save=True) as player:
        player.run_python(_IMPORT_ALL)
        player.go("#/seven/sandbox")  # fetching the table has a figure of its own
        player.see("[data-board]")
        player.go("#/")
        watch(player, is_slowed=True)
        for address in addresses():
            player.go(address)
        return list(player.page.evaluate("spent.screen"))
