"""Moving between screens. The one that is left is kept, so that going back finds it as it was."""

from dataclasses import replace
from itertools import takewhile

from sim.app.events import Navigated
from sim.app.preferences import HELP_SEEN
from sim.app.screen import Screen, World
from sim.app.state import Place, State
from sim.ui.gesture import Gesture

MOST_PLACES = 50  # as many entries as a browser's history holds


def navigate(state: State, event: Navigated, world: World) -> State:
    # One place for each address, not for each visit: two copies of a round could each be won.
    places = dict(state.places)
    if leaving := state.screen.address:
        places[leaving] = Place(state.screen, state.trail, state.hides_result)
    fresh = state.features.screen_at(event.address, world)
    kept = places.pop(fresh.address, None)
    place = kept if kept and event.is_return else _new_place(state, fresh)
    arrived = replace(
        state.stepped_on(),
        screen=place.screen,
        trail=place.trail,
        hides_result=place.hides_result,
        visit=state.visit + 1,
        is_return=place is kept,
        places=dict(list(places.items())[-MOST_PLACES:]),
        gesture=Gesture(),
        shows_help=False,
        qr=None,
    )
    return _with_first_help(
        arrived.showing(place.screen.follow(world)) if place is kept else arrived
    )


def _new_place(state: State, screen: Screen) -> Place:
    # Opening an address again shortens the trail, so that the arrows never lead in a circle.
    earlier = filter(None, (*state.trail, state.screen.address)) if screen.is_detour else ()
    trail = takewhile(lambda address: address != screen.address, earlier)
    return Place(screen, tuple(trail), hides_result=False)


def _with_first_help(state: State) -> State:
    name, seen = state.screen.first_help, state.profile[HELP_SEEN]
    if not name or name in seen:
        return state
    return replace(state, profile=state.profile.updated(HELP_SEEN, seen | {name}), shows_help=True)
