"""Double taps, a held Enter and passing notices, on every screen."""

from contextlib import contextmanager
from itertools import cycle

import pytest
from playwright.sync_api import expect

from e2e.helpers import SMALL, drawn, notice
from sim.app.wallet import Wallet
from tests.tour import tour, well_used_save
from tools.driver import Player

# While `reached` is a list, presses are noted in it and go no further, so the tour keeps its way.
WATCH = """() => {
  window.describe = (it) => it && `${it.dataset.action ?? it.id} ${it.textContent}`;
  for (const kind of ["pointerdown", "click"]) addEventListener(kind, (event) => {
    const target = window.reached && event.target.closest("a, button, label, input, #stage");
    if (!target) return;
    reached.push(describe(target));
    event.preventDefault();
    event.stopPropagation();
  }, true);
}"""

FIND_THE_APP = """
import gc
from sim.app.events import NoticeExpired, Told
from sim.app.loop import App
from sim.app.notices import Notice
gc.unfreeze()
[app] = [each for each in gc.get_objects() if type(each) is App]
long_notice = Notice("This is as long as any notice gets. " * 6)
"""

NOTICE_FAULTS = """async () => {
  const python = await simLoader.python;
  const all = [...document.querySelectorAll("#screen :is(a, button, input, h2, p, svg, .dot)")]
    .filter((each) => each.checkVisibility() && !each.closest(".unseen, #notices"));
  const boxes = () => all.map((each) => each.getBoundingClientRect());
  const named = (kind, is) => all.filter((_each, n) => is(n))
    .map((each) => `${kind} ${each.outerHTML.slice(0, 60)}`);
  const before = boxes();
  const moved = (now) =>
    named("moves", (n) => JSON.stringify(now[n]) !== JSON.stringify(before[n]));
  python.runPython("app.dispatch(Told(long_notice))");
  const strip = document.querySelector(".notice").getBoundingClientRect();
  const bar = document.getElementById("bar");
  const underBar = (n) => scrollY && !bar.contains(all[n]);
  const faults = [
    ...moved(boxes()),
    ...named("covers", (n) => !underBar(n) && before[n].left < strip.right
      && strip.left < before[n].right
      && before[n].top < strip.bottom && strip.top < before[n].bottom),
  ];
  if (strip.top < 0 || strip.width < 80) faults.push(`is out of sight, or ${strip.width} wide`);
  if (strip.bottom > bar.getBoundingClientRect().bottom) faults.push("hangs out of the bar");
  python.runPython("app.dispatch(NoticeExpired(long_notice))");
  return [...faults, ...moved(boxes())];
}"""


@contextmanager
def in_an_instant(page):
    """However busy the machine is, no shield runs out in here."""
    session = page.context.new_cdp_session(page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    yield
    session.send("Animation.setPlaybackRate", {"playbackRate": 1})
    session.detach()


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class HeavyHanded(Player):
    """Makes each press a double tap or a held Enter, in turn, and notes what else was pressed."""

    def __init__(self, player):
        super().__init__(player.page, player.site, touch=player.touch)
        self.strays, self._ways = [], cycle([self._tap_twice, self._hold_enter])
        self.page.evaluate(WATCH)

    def hit(self, target):
        expect(target).to_be_enabled()
        next(self._ways)(target)

    def _tap_twice(self, target):
        target.tap(trial=True)
        first, place = target.evaluate("(it) => describe(it)"), middle(target)
        with in_an_instant(self.page):
            self.tap_at(*place)
            self.strays += [
                each for each in self._reached(lambda: self.tap_at(*place)) if each != first
            ]

    def _hold_enter(self, target):
        target.focus()
        self.page.keyboard.down("Enter")
        self.strays += self._reached(lambda: self.page.keyboard.down("Enter"))
        self.page.keyboard.up("Enter")

    def _reached(self, press):
        self.page.evaluate("new Promise((done) => setTimeout(() => done(window.reached = [])))")
        press()
        return self.page.evaluate("() => { const all = reached; reached = null; return all }")


@pytest.mark.long
@pytest.mark.fresh_page
def test_on_the_whole_tour(visit):
    player = HeavyHanded(visit(save=well_used_save(), viewport=SMALL))
    player.run_python(FIND_THE_APP)
    faults = []
    for stop in tour(player):
        faults += [f"{stop}: a notice {each}" for each in player.page.evaluate(NOTICE_FAULTS)]
        faults += [f"{stop}: a press fell on {each}" for each in player.strays]
        player.strays.clear()
    assert not faults, "\n".join(faults)


def test_a_second_tap_picks_no_point_but_a_tap_elsewhere_does(visit, touch):
    player = visit("#/play/two", touch=touch, viewport=SMALL)
    page, rings = player.page, player.page.locator('[data-point][data-mark~="safe"]')
    places = {point: player.centre(point) for point in "ABCDEF"}
    player.go("#/sim")
    links = "(at) => document.elementFromPoint(...at).closest('main a')?.hash.includes('/play/')"
    under = next(point for point, place in places.items() if page.evaluate(links, list(place)))
    page.evaluate(
        "(at) => document.elementFromPoint(...at).closest('a').hash = '#/play/two'",
        list(places[under]),
    )
    with in_an_instant(page):
        player.tap_at(*places[under])
        player.see("[data-board]")
        player.tap_at(*places.pop(under))
        assert rings.count() == 0
        player.tap_at(*places.popitem()[1])
        expect(rings).to_have_count(5)


def test_a_button_that_stays_takes_every_tap(visit):
    player = visit("#/review/5-ABDEACDFBC")
    lines = drawn(player).count()
    place = middle(player.page.get_by_role("button", name="Previous turn"))
    with in_an_instant(player.page):
        for _ in range(2):
            player.tap_at(*place)
        expect(drawn(player)).to_have_count(lines - 2)


def test_enter_held_past_the_wait_pays_for_one_undo(visit):
    player = visit("#/play/hard", touch=False, save={"wallet": Wallet(100)})
    for _ in range(2):
        player.draw(player.game().safe_lines()[0])
        player.has_turn()
    player.control("undo").focus()
    player.page.keyboard.down("Enter")
    expect(player.control("undo")).to_be_enabled()
    player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    assert player.value("coins").inner_text() == "90"


def test_a_notice_that_is_cut_off_unfolds(visit):
    player = visit("#/settings", viewport=SMALL)
    player.choose_file(b"not a save")
    player.hit(notice(player))
    assert notice(player).evaluate("(it) => it.scrollHeight - it.clientHeight") <= 1
    player.press("dismiss")
    expect(notice(player)).to_have_count(0)
