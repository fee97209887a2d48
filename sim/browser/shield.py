"""Keeps the second tap of a double tap off whatever the first one put under the finger.

When the thing at the place of a tap changes, an unseen disc covers that place for a moment. Taps
elsewhere, and more taps on a button that stays as it was, are never held up.
"""

import math
from typing import NamedTuple

import js
from pyodide.ffi import to_js

from sim.browser.bridge import Js, js_object, listen

_DOUBLE_TAP_MS = 600
_SLOWEST_ANSWER_MS = 1500  # on a slow phone the second tap queues up behind the answer
_RADIUS_PX = 20
_TARGETS = "button, a[href], label, input, textarea, summary, #stage"


class _Tap(NamedTuple):
    place: tuple[float, float]
    time: float
    target: object
    may_navigate: bool


class Shield:
    def __init__(self) -> None:
        self._cards: object = None
        self._tap: _Tap | None = None
        self._cover: tuple[tuple[float, float], Js] | None = None  # its place and its animation
        listen(js.window, "pointerup", self._note, is_first=True)

    def follow(self, cards: object, *, is_new_screen: bool) -> None:
        """After each change to the page. A like button on another card is not the same one."""
        self._cards, tap = cards, self._tap
        if is_new_screen:
            self._uncover()
            self._tap = None
        if tap is None or js.performance.now() - tap.time > _SLOWEST_ANSWER_MS:
            return
        if tap.may_navigate if is_new_screen else self._target_at(tap.place)[0] != tap.target:
            self._cover, self._tap = (tap.place, _cover(*tap.place)), None

    def _note(self, event: Js) -> None:
        place = event.clientX, event.clientY
        if self._cover and self._cover[1].playState == "running":
            if math.dist(place, self._cover[0]) <= _RADIUS_PX:
                return
            self._uncover()  # the player has moved on
        self._tap = _Tap(place, js.performance.now(), *self._target_at(place))

    def _uncover(self) -> None:
        if self._cover:
            self._cover[1].cancel()
            self._cover = None

    def _target_at(self, place: tuple[float, float]) -> tuple[object, bool]:
        """What a player would tell it by, and whether it is a control rather than the board."""
        found = js.document.elementFromPoint(*place)
        target = found and found.closest(_TARGETS)
        if not target or target.id == "stage":
            return (self._cards, bool(target)), False
        action, address = target.getAttribute("data-action"), target.getAttribute("href")
        return (self._cards, action, address, target.textContent), True


def _cover(x: float, y: float) -> Js:
    """An animation takes the disc away by itself. Under a modal card the body takes no taps."""
    owner = js.document.querySelector("#modal[open]") or js.document.body
    size = f"{2 * _RADIUS_PX}px"
    disc = js_object(left=f"{x - _RADIUS_PX}px", top=f"{y - _RADIUS_PX}px", width=size, height=size)
    timing = js_object(duration=_DOUBLE_TAP_MS, pseudoElement="::after")
    return owner.animate(to_js([disc, disc]), timing)
