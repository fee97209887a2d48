"""How long the seven-point board takes to open, and Hard to reply on it."""

from collections.abc import Iterator

from sim.engine import use_table
from tools import tables
from tools.bench.figures import Figure
from tools.driver import Player, to_win

_SLOWDOWN = 4
_CHOOSING_MS = 2000
_PAUSE_MS = 400
_ROUNDS = 2

_OPEN = """() => new Promise((done) => {
  const start = performance.now();
  new MutationObserver(() => {
    if (!document.querySelector('[data-board][data-size="7"]')) return;
    document.body.getBoundingClientRect();
    done(performance.now() - start);
  }).observe(document.body, { childList: true, subtree: true });
  location.hash = "#/seven/try/0/you-second";
})"""
_TIME_REPLIES = """(pause) => {
  const setTimer = window.setTimeout;
  window.replies = [];
  window.setTimeout = (callback, delay, ...rest) =>
    setTimer(() => {
      const start = performance.now();
      callback(...rest);
      document.body.getBoundingClientRect();
      if (delay === pause) replies.push(performance.now() - start);
    }, delay);
}"""


def measure(player: Player) -> Iterator[Figure]:
    """The download is included, from the local server. Hard draws first, so it must set traps."""
    use_table(tables.table(7), points=7)
    page, cpu = player.page, f"CPU slowed {_SLOWDOWN} times"
    player.open()
    page.wait_for_timeout(_CHOOSING_MS)
    page.evaluate(_TIME_REPLIES, _PAUSE_MS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    yield Figure(
        f"Opening seven points for the first time, {cpu}", page.evaluate(_OPEN), 1000, " ms"
    )
    for _ in range(_ROUNDS):
        player.play(to_win)
        player.press("again")
    replies = page.evaluate("replies")
    name = f"Hard's reply on seven points, slowest, {cpu}"
    yield Figure(name, max(replies), _PAUSE_MS, " ms", f"{len(replies)} replies")
