"""The next state, given an event. Nothing here touches the outside."""

from dataclasses import replace

from sim.app import events
from sim.app.navigation import navigate
from sim.app.notices import Lasts, Notice
from sim.app.requests import Back, EncodeQr, Go, Request, Switch
from sim.app.screen import Change, World
from sim.app.state import State
from sim.app.wallet import WALLET
from sim.messages import ngettext
from sim.ui.gesture import Gesture
from sim.ui.qr import QrCode

Outcome = tuple[State, Request | None]

NOTICE_MS = 6000
WAIT_MS = 800  # longer than the slowest double tap
_ONE_AT_A_TIME = ("undo", "hint")  # a second would take another line, or give more away


def update(state: State, event: events.Event, seed: int) -> Outcome:
    world = state.world(seed)
    screen = state.screen
    match event:
        case events.Pointer() | events.PointChosen():
            touched, request = _apply(state, screen.touch(event, state.gesture, world))
            if touched.screen is not screen:
                # A line shows that the player has moved on, unless it opens a card under them.
                touched = _waiting(touched) if touched.screen.is_over else replace(touched, wait=0)
            return touched, request
        case events.Pressed(action, value) if not state.is_waiting(action):
            pressed, request = _press(state.stepped_on(), action, value, world)
            has_changed = _layout(pressed) != _layout(state)
            return _waiting(pressed, action) if has_changed else pressed, request
        case events.AlarmRang(alarm) if event in alarms(state):
            return _apply(state, screen.wake(alarm, world))
        case events.Navigated():
            arrived = _welcome(navigate(state, event, world))
            arrived, request = _apply(arrived, arrived.screen.arrive(arrived.world(seed)))
            request = request or _update_for(arrived)
            return (_waiting(arrived) if state.visit else arrived), request
        case events.TableFetched(has_arrived):
            change = screen.fetched(has_arrived=has_arrived)
            if change.reopen:
                return update(state, events.Navigated(change.reopen), seed)
            return _apply(state, change)
        case events.Returned():
            return _welcome(state), None
        case events.ReleaseChanged(release):
            state = replace(state, release=release)
            return state, _update_for(state) if release.has_update else None
        case events.LanguageChanged(code):
            return replace(state, language=code), None
        case events.WaitOver(number) if number == state.wait:
            return replace(state, wait=0), None
        case events.Typed(field, text):
            return replace(state, drafts={**state.drafts, field: text}), None
        case events.FileChosen(data):
            return _apply(state.stepped_on(), screen.receive(data, world))
        case events.QrEncoded(code) if state.qr and state.qr.address == code.address:
            return replace(state, qr=code), None
        case events.Told(notice):
            return state.told(notice), None
        case events.NoticeExpired(notice):
            return replace(state, notices=tuple(n for n in state.notices if n != notice)), None
    return state, None


def alarms(state: State) -> dict[events.Event, int]:
    """The events that this state is waiting for, each with its delay in milliseconds."""
    due: dict[events.Event, int] = {}
    if state.shows_help:
        return due  # nothing should happen unseen behind the card
    for alarm, delay_ms in state.screen.alarms().items():
        due[events.AlarmRang(alarm)] = delay_ms
    if state.wait:
        due[events.WaitOver(state.wait)] = WAIT_MS
    for notice in state.notices:
        if notice.lasts is Lasts.MOMENT:
            due[events.NoticeExpired(notice)] = NOTICE_MS
    return due


def _layout(state: State) -> object:
    """What decides which button is where."""
    return state.screen, state.shows_help, state.hides_result, state.notices


def _waiting(state: State, action: str = "") -> State:
    """The page has changed under a finger, whose second tap must not cost anything."""
    repeat = action if action in _ONE_AT_A_TIME else ""
    must_wait = repeat or state.screen.costly_actions(state.profile)
    return replace(state, wait=state.wait + 1 if must_wait else 0, repeat=repeat)


def _update_for(state: State) -> Request | None:
    """An address that this release does not know may be one that the next does."""
    if not state.screen.stands_in:
        return None
    if not state.release.has_update:
        return Switch.SEEK_UPDATE
    return None if state.has_left_a_round or state.store.is_behind else Switch.RESTART


def _welcome(state: State) -> State:
    """Pays the daily gift, if one is due."""
    if state.screen.comes_by_link:
        return state
    wallet = state.profile[WALLET].visited(state.today)
    gift = wallet.coins - state.profile[WALLET].coins
    state = replace(state, profile=state.profile.updated(WALLET, wallet))
    notice = Notice(
        lambda: ngettext(
            "Welcome back! Today's gift is {count} coin.",
            "Welcome back! Today's gift is {count} coins.",
            gift,
        )
    )
    return state.told(notice if gift else None)


def _press(state: State, action: str, value: str, world: World) -> Outcome:
    match action:
        case "help":
            return replace(state, shows_help=True, gesture=Gesture()), None
        case "close" if state.shows_help:
            return replace(state, shows_help=False), None
        case "qr":
            return replace(state, qr=QrCode(value), gesture=Gesture()), EncodeQr(value)
        case "close" if state.qr:
            return replace(state, qr=None), None
        case "escape":
            change = Change() if state.gesture.anchor else state.screen.press(action, value, world)
            return _apply(replace(state, gesture=Gesture(), hides_result=True), change)
        case "result":
            return replace(state, hides_result=False), None
        case "dismiss":
            return replace(state, notices=()), None
        case "update" if state.release.has_update:
            return state, Switch.RESTART
        case "move" if state.release.has_moved:
            return state, Switch.FOLLOW_MOVE
    return _apply(state, state.screen.press(action, value, world))


def _apply(state: State, change: Change) -> Outcome:
    state = state.showing(change.screen or state.screen)
    profile = state.profile if change.profile is None else change.profile
    gesture = state.gesture if change.gesture is None else change.gesture
    request = Go(state.origin, is_return=True) if change.request == Back() else change.request
    return replace(state.holding(profile), gesture=gesture).told(change.notice), request
