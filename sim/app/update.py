"""The next state, given an event. Nothing here touches the outside."""

from dataclasses import replace

from sim.app.events import (
    Event,
    FileChosen,
    Navigated,
    NoticeExpired,
    PointChosen,
    Pointer,
    Pressed,
    ReleaseChanged,
    ReplyDue,
    Returned,
    Told,
    Typed,
    WaitOver,
)
from sim.app.navigation import Router, navigate
from sim.app.state import State
from sim.engine import Game, Line
from sim.play.gesture import Gesture
from sim.play.mode import Mode
from sim.play.screen import Change, Lasts, Notice, Request, Switch, World

Outcome = tuple[State, Request | None]

NOTICE_MS = 6000
WAIT_MS = 800  # longer than the slowest double tap


def update(state: State, event: Event, seed: int, router: Router) -> Outcome:
    world = state.world(seed)
    screen = state.screen
    match event:
        case Navigated():
            arrived = _welcome(navigate(state, event, world, router))
            return _waiting(arrived) if state.visit else arrived, _update_for(arrived)
        case Returned():
            return _welcome(state), None
        case ReleaseChanged(release):
            state = replace(state, release=release)
            return state, _update_for(state) if release.has_update else None
        case Pointer() | PointChosen() if isinstance(screen, Mode) and screen.awaits_player:
            gesture, line = _read_gesture(state.gesture, event, screen.round.game)
            if line:
                state, _ = _apply(state, screen.draw(line, world))
                # A line shows that the player has moved on, unless it opens a card under them.
                is_last = screen.round.game.after(line).is_over
                state = _waiting(state) if is_last else replace(state, wait=0)
            return replace(state, gesture=gesture), None
        case ReplyDue() if isinstance(screen, Mode) and event in alarms(state):
            return _apply(state, screen.reply(world))
        case Pressed(action, value) if not state.is_waiting(action):
            pressed, request = _press(state.stepped_on(), action, value, world)
            return _waiting(pressed) if _layout(pressed) != _layout(state) else pressed, request
        case WaitOver(number) if number == state.wait:
            return replace(state, wait=0), None
        case Typed(field, text):
            return replace(state, drafts={**state.drafts, field: text}), None
        case FileChosen(data):
            return _apply(state.stepped_on(), screen.receive(data))
        case Told(notice):
            return state.told(notice), None
        case NoticeExpired(notice):
            return replace(state, notices=tuple(n for n in state.notices if n != notice)), None
    return state, None


def alarms(state: State) -> dict[Event, int]:
    """The events that this state is waiting for, each with its delay in milliseconds."""
    due: dict[Event, int] = {}
    if state.shows_help:
        return due  # nothing should happen unseen behind the card
    if isinstance(state.screen, Mode) and state.screen.owes_reply:
        due[ReplyDue(state.screen.round)] = state.screen.pause_ms
    if state.wait:
        due[WaitOver(state.wait)] = WAIT_MS
    # A notice that goes gives its room back, which must not move the board under a line.
    for notice in () if state.gesture.anchor else state.notices:
        if notice.lasts is Lasts.MOMENT:
            due[NoticeExpired(notice)] = NOTICE_MS
    return due


def _layout(state: State) -> object:
    """What decides which button is where."""
    return state.screen, state.shows_help, state.hides_result, state.notices


def _waiting(state: State) -> State:
    """The page has changed under a finger, whose second tap must not cost anything."""
    return replace(state, wait=state.wait + 1 if state.screen.costly_actions(state.profile) else 0)


def _update_for(state: State) -> Request | None:
    """An address that this release does not know may be one that the next does."""
    if not state.screen.stands_in:
        return None
    if not state.release.has_update:
        return Switch.SEEK_UPDATE
    at_stake = any(place.screen.is_under_way for place in state.places.values())
    return None if at_stake or state.store.is_behind else Switch.RESTART


def _welcome(state: State) -> State:
    """Pays the daily gift, if one is due."""
    if state.screen.comes_by_link:
        return state
    wallet = state.profile.wallet.visited(state.today)
    gift = wallet.coins - state.profile.wallet.coins
    state = replace(state, profile=replace(state.profile, wallet=wallet))
    return state.told(Notice(f"Welcome back! Today's gift is {gift} coins.") if gift else None)


def _read_gesture(
    gesture: Gesture, event: Pointer | PointChosen, game: Game
) -> tuple[Gesture, Line | None]:
    if isinstance(event, PointChosen):
        return gesture.tap(event.point, game)
    match event.phase:
        case "down":
            return gesture.press(event.spot), None
        case "move":
            return gesture.move(event.spot), None
        case "up":
            return gesture.lift(event.spot, game)
        case "cancel":
            return gesture.cancel(), None


def _press(state: State, action: str, value: str, world: World) -> Outcome:
    match action:
        case "help":
            return replace(state, shows_help=True, gesture=Gesture()), None
        case "close" if state.shows_help:
            return replace(state, shows_help=False), None
        case "escape":
            return replace(state, gesture=Gesture(), hides_result=True), None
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
    state = replace(state, profile=change.profile or state.profile)
    return state.told(change.notice), change.request
