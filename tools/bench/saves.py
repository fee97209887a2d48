"""What a large save adds to the cost of a line."""

from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from statistics import median

from playwright.sync_api import Browser

from sim.app.preferences import HELP_SEEN
from sim.features import FEATURES
from sim.features.streak.runs import RUNS, Run, Runs
from sim.save.profile import Profile
from sim.save.store import SAVE_KEY
from tools.bench.figures import Figure
from tools.driver import Player, phone, to_win
from tools.long_save import YEARS, played_for_years

_GAMES = 8
_MOST = 1.3

# Adds up the time in the page's handlers, from before the game's own to after layout.
_WATCH = """window.spent = 0;
for (const kind of ["pointerdown", "pointerup"]) {
  let start;
  addEventListener(kind, () => (start = performance.now()), true);
  addEventListener(kind, () => {
    document.body.getBoundingClientRect();
    spent += performance.now() - start;
  });
}"""


def measure(browser: Browser, site: str) -> Iterator[Figure]:
    """In Streak, which writes the save after every line. Two pages take turns at the same games."""
    blank = Profile().updated(HELP_SEEN, frozenset({"streak"})).updated(RUNS, Runs(run=Run(1)))
    texts = [
        FEATURES.save_format.write_stored(each)
        for each in (blank, played_for_years(blank, date.today()))
    ]
    spent: list[list[float]] = [[], []]
    with ExitStack() as stack:
        players = [
            Player(stack.enter_context(browser.new_page(**phone())), site, touch=True)
            for _ in texts
        ]
        for player, text in zip(players, texts, strict=True):
            player.page.add_init_script(f"{_WATCH}; localStorage[{SAVE_KEY!r}] = {text!r}")
            player.open("#/streak")
        for _ in range(_GAMES):
            while turns := [n for n, player in enumerate(players) if player.has_turn()]:
                for n in turns:
                    players[n].draw(to_win(players[n].game()))
                    spent[n].append(players[n].page.evaluate("[spent, (spent = 0)][0]"))
            for player in players:
                player.press("again")
    none, years = map(median, spent)
    detail = f"{years:.1f} against {none:.1f} ms; the save is {len(texts[1]) / 1000:.0f} kB"
    yield Figure(
        f"A line with {YEARS} years saved, against none", years / none, _MOST, " x", detail
    )
