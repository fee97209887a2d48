"""Input on the board: fingers and the mouse by place, keys and screen readers by point."""

from collections.abc import Callable

import js

from sim.app.events import PointChosen, Pointer
from sim.app.loop import Dispatch
from sim.browser.bridge import Js, listen
from sim.browser.second_finger import SecondFinger, TouchesBesideScroll
from sim.browser.strip import StripInput
from sim.ui.contacts import Contacts
from sim.ui.geometry import Box, Polygon, Spot

# A click this soon after a contact lifted is the same tap. Any other is from a screen reader.
_ECHO_MS = 700


class BoardInput:
    def __init__(self, dispatch: Dispatch, shape: Callable[[], Polygon]) -> None:
        self._dispatch = dispatch
        self._shape = shape
        self._stage = js.document.getElementById("stage")
        self._contacts = Contacts(lambda phase, spot: dispatch(Pointer(phase, spot)), shape)
        self._lifted_at = -_ECHO_MS
        self._is_named_press = False
        listen(self._stage, "pointerdown", self._down)
        listen(self._stage, "pointermove", self._move)
        listen(self._stage, "click", self._click)
        listen(self._stage, "keydown", self._key)
        # On the document, since the board may be gone by the time that a contact ends.
        listen(js.document, "pointerup", self._up)
        for kind in ("pointercancel", "lostpointercapture"):
            listen(js.document, kind, lambda event: self._contacts.cancel(event.pointerId))
        listen(js.window, "blur", lambda _event: self._contacts.cancel_all())
        # Without this a tap is followed by a click, which could land on the card that it opened.
        listen(self._stage, "touchend", lambda event: event.cancelable and event.preventDefault())
        TouchesBesideScroll(self._stage, self._contacts, self._spot)
        SecondFinger(is_drawing=lambda: self._contacts.is_sliding)
        StripInput(dispatch)

    def _down(self, event: Js) -> None:
        # A real pointer hits one of a point's shapes. Only a screen reader presses the group, and
        # its coordinates mean nothing, so that press is left to the click which follows.
        self._is_named_press = event.isTrusted and event.target.hasAttribute("data-point")
        if event.button == 0 and not event.ctrlKey and not self._is_named_press:
            if event.isTrusted:
                self._stage.setPointerCapture(event.pointerId)
            self._contacts.down(event.pointerId, self._spot(event))

    def _move(self, event: Js) -> None:
        if event.pointerId in self._contacts:
            if event.isTrusted and event.buttons != 1:
                # Another button joined in, or the lift went unseen.
                self._contacts.cancel(event.pointerId)
            else:
                self._contacts.move(event.pointerId, self._spot(event))

    def _up(self, event: Js) -> None:
        if self._stage.contains(event.target):
            self._lifted_at = event.timeStamp
        if event.pointerId in self._contacts:
            self._contacts.up(event.pointerId, self._spot(event))

    def _click(self, event: Js) -> None:
        if self._is_named_press or event.timeStamp - self._lifted_at >= _ECHO_MS:
            self._choose(event)

    def _key(self, event: Js) -> None:
        if event.key in ("Enter", " "):
            event.preventDefault()
            if not event.repeat:
                self._choose(event)

    def _choose(self, event: Js) -> None:
        if point := event.target.closest("[data-point]"):
            self._dispatch(PointChosen(point.dataset.point))

    def _spot(self, event: Js) -> Spot:
        # Measured every time, since the page may have been rotated or zoomed.
        box = self._stage.firstElementChild.getBoundingClientRect()
        board = Box(box.left, box.top, box.width, box.height)
        return self._shape().spot_on_board(event.clientX, event.clientY, board)
