"""Plays a few rounds, unseen and unsaved, while the player is still choosing.

Browsers compile each part of the interpreter on first use, and again once it has been used a lot.
That is better done now than under the first taps. Having compiled enough, Chromium also keeps the
result for the next visit.
"""

from collections.abc import Iterator
from datetime import date

from sim.app.events import Event, Navigated, Pointer, Pressed
from sim.app.state import State
from sim.app.subscriptions import Timer
from sim.app.update import update
from sim.app.view import page_of
from sim.features import FEATURES
from sim.rounds.mode import Mode
from sim.ui.actions import Do
from sim.ui.board import board_attributes
from sim.ui.dates import short_date
from sim.ui.drawing import shape_of
from sim.ui.page import Page

_REVIEW = "#/review/14-ABACADAEAFBCBEBDCFBFCDDEEFCE/you-first"
_ADDRESSES = (
    "#/sim",
    "#/play/hard",
    "#/streak",
    "#/daily",
    "#/daily/calendar",
    "#/play/two",
    _REVIEW,
)
_ANY_DAY = date(2000, 1, 1)


def warm_up() -> Iterator[Page]:
    """One short step at a time, so that a real tap never waits for long."""
    state, save_format = State(FEATURES, _ANY_DAY), FEATURES.save_format
    short_date(_ANY_DAY)  # for the lists; the browser is slow to write its first date
    for address in _ADDRESSES:
        events: list[Event] = [Navigated(address), Pressed(Do.CLOSE)]
        while events:
            state, _request = update(state, events.pop(0), seed=1)
            page = page_of(state)
            if page.board:
                board_attributes(page.board, state.gesture)
            yield page
            events = events or _next_line(state)
        save_format.read_stored(save_format.write_stored(state.profile))


def _next_line(state: State) -> list[Event]:
    mode = state.screen
    if not isinstance(mode, Mode) or mode.is_over:
        return []
    if mode.owes_reply:
        return [each.event for each in mode.subscriptions() if isinstance(each, Timer)]
    game, hint = mode.round.game, mode.hint
    spots = [shape_of(game).spots[end] for end in (hint.line if hint else game.free_lines()[0])]
    return [Pointer(phase, spot) for spot in spots for phase in ("down", "up")]
