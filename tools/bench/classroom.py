"""A room of scripted pupils, watched by a real teacher's page, through each broker."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.request import Request, urlopen

from playwright.sync_api import BrowserType, expect

from sim.relay import Relay
from sim.serve import SiteServer
from tools import build
from tools.bench.figures import Figure, percentile_95
from tools.bench.pupils import ScriptedPupil
from tools.bench.session import started
from tools.driver import Player, running
from tools.mosquitto import free_port, mosquitto
from tools.shell import DIST
from tools.site.details import Details

_VISITORS = 30
_PATIENCE_MS = 60_000
_WATCH = """() => {
  window.wall = {};
  window.presses = [];
  new MutationObserver((changes) => {
    document.body.getBoundingClientRect();
    for (const { target } of changes) {
      for (let n = 1; n <= target.dataset.lines; n++) wall[`${target.value} ${n}`] ??= Date.now();
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["data-lines"] });
  addEventListener("click", (event) => {
    document.body.getBoundingClientRect();
    presses.push(performance.now() - event.timeStamp);
  });
}"""


def measure(chromium: BrowserType) -> Iterator[Figure]:
    relay = Relay()
    for size in (6, 60):
        with started(chromium, has_long_save=False, relay=relay, is_desktop=True) as teacher:
            yield from _round(
                teacher, teacher.site.replace("http", "ws") + "relay", size, "embedded broker"
            )
    relay.stop()
    address = f"ws://127.0.0.1:{(port := free_port())}"
    with tempfile.TemporaryDirectory() as folder, mosquitto(port):
        build.build(site := Path(folder, "site"), Details(relay=address))
        with started(chromium, has_long_save=False, site=site, is_desktop=True) as teacher:
            yield from _round(teacher, address, 60, "Mosquitto")
    yield _first_visits()


def _round(teacher: Player, address: str, size: int, broker: str) -> Iterator[Figure]:
    page, setting = teacher.page, f"{size} pupils, {broker}"
    teacher.go("#/class")
    code = teacher.value("invitation").inner_text().rpartition("/")[2]
    pupils = [ScriptedPupil(address, code, seed) for seed in range(size)]
    expect(teacher.value("pupils")).to_have_text(str(size), timeout=_PATIENCE_MS)
    page.evaluate(_WATCH)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def busy_seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    teacher.press("start")
    began, busy = time.monotonic(), busy_seconds()
    while int(teacher.value("finished").inner_text()) < size // 2:
        if time.monotonic() > began + _PATIENCE_MS / 1000:
            raise TimeoutError(f"not every game was counted, with {setting}")
        teacher.press("lock")
        page.wait_for_timeout(500)
    share = (busy_seconds() - busy) / (time.monotonic() - began)
    page.wait_for_timeout(4000)  # every pupil repeats their finished game meanwhile
    extra = int(teacher.value("finished").inner_text()) - size // 2
    wall, presses = page.evaluate("[wall, presses]")
    for pupil in pupils:
        pupil.leave()
    waits = [wall[f"{table} {number}"] - at for each in pupils for table, number, at in each.drawn]
    yield Figure(f"Games counted twice, {setting}", extra, 0, "", f"{size // 2} games")
    yield Figure(
        f"A line reaches the wall, 95th percentile, {setting}",
        percentile_95(waits),
        500,
        " ms",
        f"{len(waits)} lines",
    )
    detail = f"the page is busy {share:.0%} of the time"
    yield Figure(
        f"The teacher's press, 95th percentile, {setting}",
        percentile_95(presses),
        100,
        " ms",
        detail,
    )


def _first_visits() -> Figure:
    """The server's part alone: each downloads every file of the site, over loopback."""
    names = [file.relative_to(DIST).as_posix() for file in DIST.rglob("*") if file.is_file()]
    with running(SiteServer(DIST, ("127.0.0.1", 0))) as server:

        def visit(_number: int) -> int:
            urls = (f"http://127.0.0.1:{server.server_port}/{name}" for name in names)
            return sum(
                len(urlopen(Request(url, headers={"Accept-Encoding": "gzip"})).read())
                for url in urls
            )

        began = time.monotonic()
        with ThreadPoolExecutor(_VISITORS) as pool:
            sent = sum(pool.map(visit, range(_VISITORS)))
        seconds = time.monotonic() - began
    return Figure(
        f"Serving {_VISITORS} first visits at once",
        seconds,
        None,
        " s",
        f"{sent / 1e6:.0f} MB in all",
    )
