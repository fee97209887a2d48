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
_CONTROLS = "button, a[href], label, input, textarea, summary"


class _Tap(NamedTuple):
    place: tuple[float, float]
    time: float
    cards: object
    control: object  # what a player would tell it by, if the tap was on one
    is_on_board: bool


class Shield:
    def __init__(self) -> None:
        self._stage = js.document.getElementById("stage")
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
        if tap.control if is_new_screen else self._has_changed_under(tap):
            self._cover, self._tap = (tap.place, _cover(*tap.place)), None

    def _note(self, event: Js) -> None:
        place = event.clientX, event.clientY
        if self._cover and self._cover[1].playState == "running":
            if math.dist(place, self._cover[0]) <= _RADIUS_PX:
                return
            self._uncover()  # the player has moved on
        is_on_board = self._stage.contains(event.target)
        control = None if is_on_board else _control_at(place)
        self._tap = _Tap(place, js.performance.now(), self._cards, control, is_on_board)

    def _uncover(self) -> None:
        if self._cover:
            self._cover[1].cancel()
            self._cover = None

    def _has_changed_under(self, tap: _Tap) -> bool:
        if tap.cards != self._cards:
            return True
        if not tap.is_on_board:
            return _control_at(tap.place) != tap.control
        # Only cards come over the board, and its box is far quicker to ask for than a hit test.
        (x, y), box = tap.place, self._stage.getBoundingClientRect()
        return not (box.left <= x <= box.right and box.top <= y <= box.bottom)


def _control_at(place: tuple[float, float]) -> object:
    found = js.document.elementFromPoint(*place)
    control = found and found.closest(_CONTROLS)
    if not control:
        return None
    return control.getAttribute("data-action"), control.getAttribute("href"), control.textContent


def _cover(x: float, y: float) -> Js:
    """An animation takes the disc away by itself. Under a modal card the body takes no taps."""
    owner = js.document.querySelector("#modal[open]") or js.document.body
    size = f"{2 * _RADIUS_PX}px"
    disc = js_object(left=f"{x - _RADIUS_PX}px", top=f"{y - _RADIUS_PX}px", width=size, height=size)
    timing = js_object(duration=_DOUBLE_TAP_MS, pseudoElement="::after")
    return owner.animate(to_js([disc, disc]), timing)
