"""How long each screen takes to open for the first time, once its code has been imported."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import BrowserType

from sim.features import FEATURES
from tools.bench.figures import Figure
from tools.bench.session import SLOWED, started, watch

_MOST_MS = 120
_IMPORT_ALL = "from sim.features import FEATURES; _ = [feature.views for feature in FEATURES.all]"


def addresses() -> list[str]:
    """Every one that the tour goes to, and those that it reaches by a button."""
    steps = (step for each in FEATURES.all for stop in each.tour for step in stop.split(", "))
    toured = [step for step in steps if step.startswith("#/")]
    # The page opens on the shelves, so they come last.
    return [*dict.fromkeys(toured[1:]), "#/daily/calendar", "#/puzzles/372", toured[0]]


def measure(chromium: BrowserType) -> Iterator[Figure]:
    with started(chromium, has_long_save=True) as player:
        player.run_python(_IMPORT_ALL)
        player.go("#/seven/sandbox")  # fetching the table has a figure of its own
        player.see("[data-board]")
        player.go("#/")
        watch(player, is_slowed=True)
        for address in addresses():
            player.go(address)
        times = sorted(zip(player.page.evaluate("spent.screen"), addresses(), strict=True))
    slowest = ", ".join(f"`{address[:18]}` {ms:.0f}" for ms, address in times[:-4:-1])
    yield Figure(f"Opening any screen, slowest, {SLOWED}", times[-1][0], _MOST_MS, " ms", slowest)
    typical = median(ms for ms, _address in times)
    yield Figure(
        f"Opening a screen, median, {SLOWED}", typical, None, " ms", f"{len(times)} screens"
    )
