"""Moving between screens. The one that is left is kept, so that going back finds it as it was."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from sim.app.address import tidied
from sim.app.events import Navigated
from sim.app.state import Place, State
from sim.play.gesture import Gesture
from sim.play.screen import Screen, World

Router = Callable[[str, World], Screen]

MOST_PLACES = 50  # as many entries as a browser's history holds


def navigate(state: State, event: Navigated, world: World, router: Router) -> State:
    # One place for each address, not for each visit: two copies of a round could each be won.
    places = dict(state.places)
    if leaving := place_name(state):
        places[leaving] = Place(state.screen, state.trail, state.hides_result)
    address = event.address or "#/"
    kept = places.pop(tidied(address), None)
    place = kept if kept and event.is_return else _new_place(state, address, router(address, world))
    arrived = replace(
        state.stepped_on(),
        screen=place.screen,
        trail=place.trail,
        hides_result=place.hides_result,
        visit=state.visit + 1,
        address=address,
        is_return=place is kept,
        places=dict(list(places.items())[-MOST_PLACES:]),
        gesture=Gesture(),
        shows_help=False,
    )
    return _with_first_help(arrived.showing(place.screen.follow(world)))


def place_name(state: State) -> str:
    """What the screen shown is kept under; "" if nothing leads back to it."""
    address = state.screen.way_back(state.address)
    return address and tidied(address)


def _new_place(state: State, address: str, screen: Screen) -> Place:
    # Opening an address again shortens the trail, so that the arrows never lead in a circle.
    earlier = filter(None, (*state.trail, state.screen.way_back(state.address)))
    trail = takewhile(lambda each: tidied(each) != tidied(address), earlier)
    return Place(screen, tuple(trail) if screen.is_detour else (), hides_result=False)


def _with_first_help(state: State) -> State:
    name, seen = state.screen.first_help, state.profile.help_seen
    if not name or name in seen:
        return state
    return replace(state, profile=replace(state.profile, help_seen=seen | {name}), shows_help=True)
