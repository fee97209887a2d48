"""First and repeat visits, beside a stock PyScript page and a plain static one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, BrowserType, Page

from tools.bench.baselines import write_plain_page, write_stock_page
from tools.bench.figures import Figure
from tools.bench.network import MeteredServer
from tools.browsers import launch_options
from tools.driver import phone, running
from tools.shell import DIST

REPEATS = 4
_STAY_MS = 3000  # as on a real visit, Chromium has time to compile in the background
_REST_MS = 1000  # for the last tab to finish closing, and this one opening
_FRIENDS_LINK = "#/link/3-ABCDAC/game-1"

_WATCH = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift", buffered: true });
window.painted = new Promise((done) =>
  new PerformanceObserver((list) =>
    list.getEntriesByName("first-contentful-paint").forEach((entry) => done(entry.startTime)),
  ).observe({ type: "paint", buffered: true }));
window.ready = new Promise((done) =>
  new MutationObserver(() => done(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));
"""
_SHIFT_ONCE_OFFLINE = "navigator.serviceWorker.ready.then(() => shift)"


class Visitor(NamedTuple):
    """A new browser profile, and a site's own server."""

    browser: BrowserContext
    server: MeteredServer

    @contextmanager
    def visit(self, address: str = "") -> Iterator[Page]:
        with self.browser.new_page() as page:
            page.wait_for_timeout(_REST_MS)
            page.goto(self.server.url + address, wait_until="commit")
            yield page
            page.wait_for_timeout(_STAY_MS)

    def time_until_ready(self, address: str = "") -> float:
        with self.visit(address) as page:
            return float(page.evaluate("ready"))


@contextmanager
def visitor(
    chromium: BrowserType, write_site: Callable[[Path], Path] = lambda _folder: DIST
) -> Iterator[Visitor]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        site, profile = write_site(Path(scratch, "site")), Path(scratch, "profile")
        browser = chromium.launch_persistent_context(profile, **launch_options(), **phone())
        with running(MeteredServer(site)) as server, browser:
            server.compress_everything()
            browser.add_init_script(_WATCH)
            yield Visitor(browser, server)


def repeat_visit(chromium: BrowserType) -> Iterator[Figure]:
    """The two pages take turns, so that a slow spell falls on both alike."""
    with visitor(chromium) as game, visitor(chromium, write_stock_page) as stock:
        times = [(game.time_until_ready(), stock.time_until_ready()) for _ in range(1 + REPEATS)]
    ours, theirs = map(median, zip(*times[1:], strict=True))
    yield _ratio("Repeat visit, until ready", ours, theirs, 0.28)


def hanging_network(chromium: BrowserType) -> Iterator[Figure]:
    """No two visits take the same time, so slower means beyond all of those with no network."""
    hanging, down = [], []
    with visitor(chromium) as game:
        for _ in range(2):  # the second is the first from the offline copy, and is always slower
            game.time_until_ready()
        for _ in range(REPEATS):
            game.server.trouble = "is down"
            down.append(game.time_until_ready())
            game.server.trouble = "hangs"
            hanging.append(game.time_until_ready())
    detail = f"{median(hanging):.0f} ms against {min(down):.0f} to {max(down):.0f} ms"
    name = "Repeat visit when the network hangs, against the slowest with none"
    yield Figure(name, median(hanging) / max(down), 1, " x", detail)


def first_visit(chromium: BrowserType) -> Iterator[Figure]:
    with visitor(chromium) as game:
        game.server.bits_per_second = 9_000_000
        with game.visit() as page:
            painted, ready = page.evaluate("painted"), page.evaluate("ready")
            until_ready = game.server.bytes_sent
            shift = page.evaluate(_SHIFT_ONCE_OFFLINE)
    with visitor(chromium, write_stock_page) as stock:
        stock.server.bits_per_second = game.server.bits_per_second
        stock_ready = stock.time_until_ready()
    with visitor(chromium, write_plain_page) as plain:
        plain.server.bits_per_second = game.server.bits_per_second
        with plain.visit() as page:
            plain_painted = page.evaluate("painted")
    whole, theirs = game.server.bytes_sent / 1000, stock.server.bytes_sent / 1000
    yield _ratio("First visit at 9 Mbit/s, until ready", ready, stock_ready, 0.45)
    yield _ratio("Bytes until ready", until_ready / 1000, theirs, 0.6, "kB")
    yield _ratio("Bytes with the whole offline copy", whole, theirs, 0.8, "kB")
    yield _ratio("Shelves painted, against the page with no script", painted, plain_painted, 2)
    yield Figure("Layout shift during a first visit", shift, 0, "")


def friends_link(chromium: BrowserType) -> Iterator[Figure]:
    with visitor(chromium) as game, visitor(chromium, write_stock_page) as stock:
        for server in (game.server, stock.server):
            server.bits_per_second, server.latency = 1_600_000, 0.15
        with game.visit(_FRIENDS_LINK) as page:
            ours = page.evaluate("ready")
            if not page.query_selector("[data-board][data-state=yours]"):
                raise AssertionError("the page was ready, but took no line")
        theirs = stock.time_until_ready()
    name = "A friend's link at 1.6 Mbit/s and 150 ms, until a line can be drawn"
    yield _ratio(name, ours, theirs, 0.68)


def _ratio(name: str, ours: float, theirs: float, limit: float, unit: str = "ms") -> Figure:
    return Figure(name, ours / theirs, limit, " x", f"{ours:.0f} against {theirs:.0f} {unit}")
