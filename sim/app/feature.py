"""What a feature declares, and the installed features taken together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from sim.app.links import Link, LinkError
from sim.app.preferences import HELP_SEEN, LANGUAGE, PREFERENCES
from sim.app.results import Result
from sim.app.screen import Screen, World
from sim.app.wallet import WALLET
from sim.engine import Game, needs_table
from sim.save.document import SaveFormat
from sim.save.profile import Profile
from sim.save.section import Section
from sim.ui.addresses import BOARDS, BROKEN, FETCHING, HOME, MENU, UNKNOWN, USUAL_POINTS, path_of
from sim.ui.markup import Html, join
from sim.ui.page import Card, Page, Tile
from sim.ui.shapes import PLAIN, Look

if TYPE_CHECKING:
    from sim.app.state import State


class Occasion(Enum):
    """Where one feature's screen makes room for what others offer. Each comes with a `Link`."""

    AFTER_A_ROUND = auto()  # on a result card
    FIRST_LOSS = auto()  # in that card's text, the first time that the computer wins
    AT_A_POSITION = auto()  # beside a board that shows the link's game up to its `start`
    EXPLORING = auto()  # in a list of things to do


class View(NamedTuple):
    """How one kind of screen is shown."""

    screen: type[Screen]
    page: Callable[[State, Any], Page]
    help: Callable[[], Card] | None = None  # if it is not the usual how-to-play card


@dataclass(frozen=True)
class Feature:
    """Stands in the `__init__.py` of a feature's folder. Every start pays for what it imports."""

    package: str
    routes: tuple[str, ...]
    tiles: tuple[Callable[[State], Tile], ...] = ()
    sections: tuple[Section[Any], ...] = ()
    # Given each finished game with 1, and again with -1 if its last line is then taken back.
    on_result: Callable[[Result, int, Profile], Profile] | None = None
    styles: tuple[str, ...] = ()  # files in its folder
    # The stops of the access, layout and language tours. tests/tour.py lists the steps.
    tour: tuple[str, ...] = ()
    prerendered: tuple[str, ...] = ()  # routes that the build renders, to be read while it loads
    dark: tuple[str, ...] = ()  # routes that are dark in every theme, and keep their own look
    offers: Mapping[Occasion, Callable[[Link], Html]] = field(default_factory=dict)
    look: Callable[[Profile], Look] | None = None  # how the player has chosen to have boards drawn

    @cached_property
    def views(self) -> tuple[View, ...]:
        """The `VIEWS` of its `view.py`. Importing that is what loads the rest of the feature."""
        return tuple(import_module(f"{self.package}.view").VIEWS)


class Features:
    def __init__(self, features: Iterable[Feature]) -> None:
        self.all = tuple(features)
        self._by_route = {route: each for each in self.all for route in each.routes}
        self.dark_routes = [route for each in self.all for route in each.dark]
        own = (section for each in self.all for section in each.sections)
        self.save_format = SaveFormat([WALLET, *own, HELP_SEEN, PREFERENCES, LANGUAGE])

    def screen_at(self, address: str, world: World) -> Screen:
        route, *path = path_of(address) or [HOME]
        world = world._replace(points=BOARDS.get(route, USUAL_POINTS))
        if route in BOARDS:
            route, *path = path or [MENU]
        if route != MENU and needs_table(world.points) and self._screens(route, world):
            route, path = FETCHING, [address]
        try:
            screen = self._open(route, path, world)
            screen = screen or self._open(UNKNOWN, [], world._replace(points=USUAL_POINTS))
        except LinkError as error:
            screen = self._open(BROKEN, [str(error)], world._replace(points=USUAL_POINTS))
        if screen is None:
            raise LookupError(f"no feature answers {address!r}")
        return screen

    def offers(self, occasion: Occasion, link: Link | None = None) -> Html:
        makers = (each.offers[occasion] for each in self.all if occasion in each.offers)
        return join(make(link or Link(Game())) for make in makers)

    def report(self, result: Result, times: int, profile: Profile) -> Profile:
        for each in self.all:
            if each.on_result:
                profile = each.on_result(result, times, profile)
        return profile

    def look(self, profile: Profile) -> Look:
        return next((each.look(profile) for each in self.all if each.look), PLAIN)

    def view_of(self, screen: Screen) -> View:
        views = self._by_route[screen.route].views
        return next(view for view in views if view.screen is type(screen))

    def _open(self, route: str, path: list[str], world: World) -> Screen | None:
        screens = (each.at(path, world) for each in self._screens(route, world))
        return next(filter(None, screens), None)

    def _screens(self, route: str, world: World) -> list[type[Screen]]:
        views = self._by_route[route].views if route in self._by_route else ()
        screens = (view.screen for view in views if view.screen.route == route)
        return [each for each in screens if each.on_any_board or world.points == USUAL_POINTS]
