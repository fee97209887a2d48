"""Where the page starts: wires the real browser to the app."""

import gc
from collections.abc import Iterator

from sim.app.loop import App
from sim.browser.host import Browser
from sim.browser.storage import LocalStorage
from sim.engine.table import load_table
from sim.registry import page_of, screen_at
from sim.rehearsal import rehearse


def main() -> None:
    # Put there by pyscript.toml. pathlib would be imported for this line alone.
    with open("table.json") as table:  # noqa: PTH123
        load_table(table.read())
    browser = Browser(page_of)
    browser.start(App(browser, LocalStorage(), screen_at).dispatch)
    # What was made so far lives for good, so later collections need not look at it.
    gc.freeze()
    gc.enable()
    _in_spare_time(browser, rehearse())


def _in_spare_time(browser: Browser, steps: Iterator[object]) -> None:
    def step() -> None:
        if next(steps, None):
            browser.after(0, step)

    browser.after(0, step)
