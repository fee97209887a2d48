"""First and repeat visits, beside a stock PyScript page and a plain static one."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, BrowserType, Page

from tools.bench.baselines import write_plain_page, write_stock_page
from tools.bench.figures import Figure
from tools.bench.network import MeteredServer
from tools.browsers import launch_options
from tools.driver import phone, running
from tools.shell import DIST

_PROFILES = 3
_REPEATS = 4
_STAY_MS = 3000  # as on a real visit, Chromium has time to compile in the background
_REST_MS = 1000  # for the last tab to finish closing, and this one opening
_SLOW_LINE = 9_000_000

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

Samples = dict[str, list[float]]


def measure(chromium: BrowserType) -> Iterator[Figure]:
    samples: Samples = defaultdict(list)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        sites = {
            "game": DIST,
            "stock": write_stock_page(scratch / "stock"),
            "plain": write_plain_page(scratch / "plain"),
        }
        servers = {name: stack.enter_context(running(MeteredServer(sites[name]))) for name in sites}
        # The first pass only lets each server compress its files.
        _visit_all(chromium, servers, defaultdict(list), repeats=0)
        for _ in range(_PROFILES):
            _visit_all(chromium, servers, samples, repeats=_REPEATS)

    def ratio(label: str, key: str, baseline: str, limit: float, unit: str) -> Figure:
        ours, theirs = (median(samples[f"{name} {key}"]) for name in ("game", baseline))
        return Figure(label, ours / theirs, limit, " x", f"{ours:.0f} against {theirs:.0f} {unit}")

    yield ratio("Repeat visit, until ready", "repeat", "stock", 0.45, "ms")
    yield ratio("First visit at 9 Mbit/s, until ready", "first", "stock", 0.7, "ms")
    yield ratio("Bytes on a first visit, offline copy included", "bytes", "stock", 0.85, "kB")
    yield ratio("Shelves painted, first visit at 9 Mbit/s", "paint", "plain", 2, "ms")
    yield Figure("Layout shift during a first visit", max(samples["game shift"]), 0, "")


def _visit_all(
    chromium: BrowserType, servers: dict[str, MeteredServer], samples: Samples, *, repeats: int
) -> None:
    """Each page has a new browser. They take turns, so a slow spell falls on all alike."""
    with ExitStack() as stack:
        browsers = {}
        for name, server in servers.items():
            profile = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            browser = chromium.launch_persistent_context(profile, **launch_options(), **phone())
            browsers[name] = stack.enter_context(browser)
            browser.add_init_script(_WATCH)
            server.bits_per_second, server.bytes_sent = _SLOW_LINE, 0
            with _opened(browser, server) as page:
                samples[f"{name} paint"].append(page.evaluate("painted"))
                if name != "plain":
                    samples[f"{name} first"].append(page.evaluate("ready"))
                if name == "game":
                    samples["game shift"].append(page.evaluate(_SHIFT_ONCE_OFFLINE))
            samples[f"{name} bytes"].append(server.bytes_sent / 1000)
            server.bits_per_second = float("inf")
        for name in ["game", "stock"] * repeats:
            with _opened(browsers[name], servers[name]) as page:
                samples[f"{name} repeat"].append(page.evaluate("ready"))


@contextmanager
def _opened(browser: BrowserContext, server: MeteredServer) -> Iterator[Page]:
    with browser.new_page() as page:
        page.wait_for_timeout(_REST_MS)
        page.goto(server.url, wait_until="commit")
        yield page
        page.wait_for_timeout(_STAY_MS)
