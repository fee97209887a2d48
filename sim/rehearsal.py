"""Plays a few rounds, unseen and unsaved, while the player is still choosing.

Browsers compile each part of the interpreter on first use, and again once it has been used a lot.
That is better done now than under the first taps. Having compiled enough, Chromium also keeps the
result for the next visit.
"""

from collections.abc import Iterator
from datetime import date

from sim.app.events import Event, Navigated, Pointer, Pressed, ReplyDue
from sim.app.screens import Shelves
from sim.app.state import State
from sim.app.update import update
from sim.play.geometry import SPOTS
from sim.play.mode import Mode
from sim.player.profile import Profile
from sim.player.savefile import read_stored, write_stored
from sim.registry import page_of, screen_at
from sim.view.board import board_attributes
from sim.view.page import Page

_ADDRESSES = ("#/sim", "#/play/hard", "#/streak", "#/daily", "#/play/two")
_ANY_DAY = date(2000, 1, 1)


def rehearse() -> Iterator[Page]:
    """One short step at a time, so that a real tap never waits for long."""
    state = State(Profile(), _ANY_DAY, Shelves())
    for address in _ADDRESSES:
        events: list[Event] = [Navigated(address), Pressed("close")]
        while events:
            state, _ = update(state, events.pop(0), 1, screen_at)
            page = page_of(state)
            if page.board:
                board_attributes(page.board, state.gesture)
            yield page
            events = events or _next_line(state)
        read_stored(write_stored(state.profile))


def _next_line(state: State) -> list[Event]:
    mode = state.screen
    if not isinstance(mode, Mode) or mode.is_over:
        return []
    if mode.owes_reply:
        return [ReplyDue(mode.round)]
    hint = mode.hint
    line = hint.line if hint else mode.round.game.free_lines()[0]
    return [Pointer(phase, SPOTS[end]) for end in line.ends for phase in ("down", "up")]
