"""The next state, given an event. Nothing here touches the outside."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from sim.app.events import (
    Event,
    FileChosen,
    Navigated,
    NoticeExpired,
    PointChosen,
    Pointer,
    Pressed,
    ReplyDue,
    Returned,
    Told,
)
from sim.app.state import State
from sim.engine import Game, Line
from sim.play.gesture import Gesture
from sim.play.mode import Mode
from sim.play.screen import Change, Lasts, Notice, Request, Screen, World

Router = Callable[[str, World], Screen]
Outcome = tuple[State, Request | None]

NOTICE_MS = 6000


def update(state: State, event: Event, seed: int, router: Router) -> Outcome:
    world = World(state.profile, state.today, seed)
    screen = state.screen
    match event:
        case Navigated(address):
            return _welcome(_open(state, address, router(address, world))), None
        case Returned():
            return _welcome(state), None
        case Pointer() | PointChosen() if isinstance(screen, Mode) and screen.awaits_player:
            gesture, line = _read_gesture(state.gesture, event, screen.round.game)
            if line:
                state, _ = _apply(state, screen.draw(line, world))
            return replace(state, gesture=gesture), None
        case ReplyDue() if isinstance(screen, Mode) and event in alarms(state):
            return _apply(state, screen.reply(world))
        case Pressed(action, value):
            return _press(state.stepped_on(), action, value, world)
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
    for notice in state.notices:
        if notice.lasts is Lasts.MOMENT:
            due[NoticeExpired(notice)] = NOTICE_MS
    return due


def with_screen(state: State, screen: Screen) -> State:
    if screen == state.screen:
        return state
    return replace(state, screen=screen, gesture=Gesture(), hides_result=False)


def _open(state: State, address: str, screen: Screen) -> State:
    profile = state.profile
    is_first_time = bool(screen.first_help) and screen.first_help not in profile.help_seen
    if is_first_time:
        profile = replace(profile, help_seen=profile.help_seen | {screen.first_help})
    return State(
        profile,
        state.today,
        screen,
        visit=state.visit + 1,
        address=address or "#/",
        trail=_trail_to(address, state) if screen.is_detour else (),
        shows_help=is_first_time,
        notices=state.stepped_on().notices,
    )


def _trail_to(address: str, state: State) -> tuple[str, ...]:
    """Going back to an address shortens the trail, so that the arrows never lead in a circle."""
    trail = filter(None, (*state.trail, state.screen.way_back(state.address)))
    return tuple(takewhile(lambda earlier: earlier != address, trail))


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
    return _apply(state, state.screen.press(action, value, world))


def _apply(state: State, change: Change) -> Outcome:
    state = with_screen(state, change.screen or state.screen)
    state = replace(state, profile=change.profile or state.profile)
    return state.told(change.notice), change.request
