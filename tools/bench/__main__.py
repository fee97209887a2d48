import sys
from collections.abc import Iterator
from contextlib import closing

from playwright.sync_api import BrowserType, sync_playwright

from tools.bench import endurance, response, saves, seven, startup
from tools.bench.figures import Figure
from tools.bench.network import MeteredServer
from tools.browsers import launch_options
from tools.driver import Player, phone, running
from tools.shell import DIST


def measure_all(chromium: BrowserType) -> Iterator[Figure]:
    yield from startup.measure(chromium)
    browser = chromium.launch(**launch_options())
    with closing(browser), running(MeteredServer(DIST)) as server:
        for slowdown in (1, 4):
            with browser.new_page(**phone()) as page:
                yield from response.measure(Player(page, server.url, touch=True), slowdown)
        with browser.new_page(**phone()) as page:
            yield from seven.measure(Player(page, server.url, touch=True))
        yield from saves.measure(browser, server.url)
        with browser.new_page(**phone(), reduced_motion="reduce") as page:
            yield from endurance.measure(Player(page, server.url, touch=True))


def main() -> None:
    print("| Measure | Result | Target | Detail |\n| --- | --- | --- | --- |", flush=True)
    missed = 0
    with sync_playwright() as playwright:
        for figure in measure_all(playwright.chromium):
            print(figure, flush=True)
            missed += figure.is_missed
    if missed:
        sys.exit(f"Targets missed: {missed}")


if __name__ == "__main__":
    main()
