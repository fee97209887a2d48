"""How long the page takes over a tap, a reply, a hint and a new screen."""

from collections.abc import Iterator
from random import Random
from statistics import median

from sim.engine import MEDIUM, choose
from tools.bench.figures import Figure, percentile_95
from tools.driver import Player, to_win

_ROUNDS = 12
_LONG_TASK_MS = 50
_FRAME_MS = 16
_CHOOSING_MS = 2000  # as long as a person takes to pick a level; the browser is still compiling

# One listener is added before the game's own and one after, so they bracket it.
# Reading a box makes the browser finish styles and layout before the clock is read.
_NOTE_STARTS = """for (const kind of ["pointerdown", "pointerup", "click", "hashchange"])
  addEventListener(kind, () => (window.start = performance.now()), true);"""
_WATCH = """() => {
  const spent = (window.spent = { tap: [], hint: [], reply: [], screen: [] });
  const since = (start) => (document.body.getBoundingClientRect(), performance.now() - start);
  const time = (kind, record) =>
    addEventListener(kind, (event) => record(since(window.start), event.target));
  let press;
  time("pointerdown", (ms) => (press = ms));
  time("pointerup", (ms, target) => target.closest("#stage") && spent.tap.push([press, ms]));
  time("click", (ms, target) => target.closest("[data-action=hint]") && spent.hint.push(ms));
  time("hashchange", (ms) => spent.screen.push(ms));
  const setTimer = window.setTimeout;
  window.setTimeout = (callback, delay, ...rest) =>
    setTimer(() => {
      const start = performance.now();
      callback(...rest);
      if (delay >= 400 && delay < 1000) spent.reply.push(since(start));
    }, delay);
}"""

# Adds up, for each event, the time spent inside the engine's searching functions.
_TIME_SOLVER = """
import sys, time
from sim.app import loop
from sim.features import FEATURES
[feature.views for feature in FEATURES.all]
from sim.coach import mistakes
from sim.engine import hints, opponents, proof, solver, strategy

solver_ms, depth = [0.0], 0

def timed(function):
    def call(*arguments):
        global depth
        depth, start = depth + 1, time.perf_counter()
        result = function(*arguments)
        depth -= 1
        solver_ms[-1] += 0 if depth else (time.perf_counter() - start) * 1000
        return result
    return call

for function in (
    opponents.choose, hints.hint_for, solver.leader, solver.winning_lines,
    mistakes.leaders, mistakes.most_worth_learning, proof.prove, strategy.apply_rules,
):
    for name, module in list(sys.modules.items()):
        if name.startswith("sim.") and vars(module).get(function.__name__) is function:
            setattr(module, function.__name__, timed(function))
update = loop.update
loop.update = lambda *given, **named: solver_ms.append(0.0) or update(*given, **named)
"""
_TIME_A_LOOP = """async () => {
  const python = await simLoader.python;
  const times = Array.from({ length: 15 }, () => {
    const start = performance.now();
    python.runPython("sum(n * n for n in range(100_000))");
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[7];
}"""

_SCREENS = (
    "#/sim",
    "#/puzzles",
    "#/puzzles/372",
    "#/daily",
    "#/learn",
    "#/learn/rules/10",
    "#/review/15-AEACAFADBEBCBFBDCDCECFDFDEEFAB",
    "#/settings",
    "#/",
)


def measure(player: Player, slowdown: int) -> Iterator[Figure]:
    """On a page that has only just started, so that every first time is counted."""
    page, random = player.page, Random(0)
    page.add_init_script(_NOTE_STARTS)
    player.open()
    page.wait_for_timeout(_CHOOSING_MS)
    page.evaluate(_WATCH)
    player.run_python(_TIME_SOLVER)
    unslowed = page.evaluate(_TIME_A_LOOP)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    real_slowdown = page.evaluate(_TIME_A_LOOP) / unslowed
    for number in range(_ROUNDS):
        # Practice is Hard with free hints, from either seat. The player wins from the second.
        player.go(f"#/try/0/you-{'first' if number % 2 else 'second'}")
        while player.has_turn():
            game = player.game()
            if game.safe_lines():
                player.press("hint")
            player.draw(choose(MEDIUM, game, random) if number % 2 else to_win(game))
    for address in _SCREENS:
        player.go(address)
    spent = page.evaluate("spent")

    cpu = f"CPU slowed {slowdown} times" if slowdown > 1 else "full speed"
    # Rings answer the press and a line answers the lift, so the wait is the longer of the two.
    wait, work = (percentile_95(list(map(merge, spent["tap"]))) for merge in (max, sum))
    worst = max(map(max, spent["tap"]))
    detail = f"{len(spent['tap'])} taps; slowest {worst:.0f} ms; press plus lift {work:.0f} ms"
    limit = _LONG_TASK_MS if slowdown > 1 else _FRAME_MS
    yield Figure(f"Tap to changed board, 95th percentile, {cpu}", wait, limit, " ms", detail)
    if slowdown > 1:
        yield Figure(f"A fixed Python loop, {cpu}", real_slowdown, None, " x")
        thinking = player.run_python("max(solver_ms)")
        yield Figure(f"The solver's part of any task, slowest, {cpu}", thinking, limit, " ms")
        for name, key in (("Hard's reply", "reply"), ("Hint", "hint")):
            detail = f"first {spent[key][0]:.0f} ms, slowest {max(spent[key]):.0f} ms"
            yield Figure(f"{name}, drawn, median, {cpu}", median(spent[key]), None, " ms", detail)
        screens = spent["screen"][_ROUNDS:]
        slowest, address = max(zip(screens, _SCREENS, strict=True))
        detail = f"slowest {slowest:.0f} ms ({address.split('/')[1]})"
        yield Figure(f"Opening a screen, median, {cpu}", median(screens), None, " ms", detail)
