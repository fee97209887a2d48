"""Every screen, in one list: its address, its rules, its view, its tile and its help."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sim.app.address import path_of
from sim.app.screens import BrokenLink, Guide, LessonList, Menu, PuzzleList, Shelves, UnknownAddress
from sim.app.settings import SettingsScreen
from sim.app.state import State
from sim.modes.by_link import ByLink
from sim.modes.classic import Classic
from sim.modes.daily import Daily
from sim.modes.lesson import Learning
from sim.modes.practice import Practice
from sim.modes.puzzle import NumberedPuzzle
from sim.modes.review import Review
from sim.modes.streak import Fame, Streak
from sim.modes.two_players import TwoPlayers
from sim.play.links import LinkError
from sim.play.screen import Screen, World
from sim.view import cards
from sim.view.page import Card, Page, Tile
from sim.view.screens import (
    by_link,
    classic,
    daily,
    fame,
    guide,
    learn,
    menu,
    practice,
    puzzles,
    review,
    settings,
    shelves,
    streak,
    two_players,
)


class Route(NamedTuple):
    name: str | None  # the first part of the address
    screen: type[Screen]
    view: Callable[[State, Any], Page]
    tile: Callable[[State], Tile] | None = None
    how_to: Callable[[], Card] = cards.how_to_play


def _shelves(state: State, screen: Screen) -> Page:
    return shelves.page(state, [route.tile(state) for route in ROUTES if route.tile])


# Tiles stand on their shelf in this order.
ROUTES = [
    Route("daily", Daily, daily.page, daily.tile, puzzles.how_to),
    Route("puzzles", PuzzleList, puzzles.list_page, puzzles.tile, puzzles.how_to),
    Route("puzzles", NumberedPuzzle, puzzles.page, how_to=puzzles.how_to),
    Route("learn", LessonList, learn.list_page, learn.tile),
    Route("learn", Learning, learn.page),
    Route("streak", Streak, streak.page, streak.tile, streak.how_to),
    Route("sim", Menu, menu.page, menu.tile),
    Route("play", Classic, classic.page),
    Route("play", TwoPlayers, two_players.page),
    Route("fame", Fame, fame.page, fame.tile, streak.how_to),
    Route("review", Review, review.page, how_to=review.how_to),
    Route("try", Practice, practice.page),
    Route("link", ByLink, by_link.page, by_link.tile, by_link.how_to),
    Route("help", Guide, guide.page, guide.tile),
    Route("settings", SettingsScreen, settings.page, settings.tile),
    Route(None, BrokenLink, by_link.broken_page, how_to=by_link.how_to),
    Route(None, UnknownAddress, _shelves),
    Route("", Shelves, _shelves),
]


def screen_at(address: str, world: World) -> Screen:
    name, *path = path_of(address) or [""]
    try:
        found = (route.screen.at(path, world) for route in ROUTES if route.name == name)
        return next(filter(None, found), UnknownAddress())
    except LinkError as error:
        return BrokenLink(str(error))


def page_of(state: State) -> Page:
    route = next(route for route in ROUTES if route.screen is type(state.screen))
    page = route.view(state, state.screen)
    return page._replace(
        modal=route.how_to() if state.shows_help else page.modal,
        notices=cards.notice_strip(state.notices),
        coins=state.profile.wallet.coins,
        theme=page.theme or state.profile.settings.theme,
    )
