from itertools import groupby

from sim.app.feature import View
from sim.app.releases import quiet_offer
from sim.app.screen import Screen
from sim.app.state import State
from sim.app.wallet import WALLET
from sim.messages import _
from sim.ui.addresses import GUIDE, HOME, SETTINGS, UNKNOWN, address_of
from sim.ui.markup import Html, join, tag
from sim.ui.page import Page, Tile
from sim.ui.widgets import help_button, icon, link, purse


class Shelves(Screen):
    route = HOME


class UnknownAddress(Screen):
    route = UNKNOWN
    stands_in = True

    @property
    def address(self) -> str:
        return ""


def page(state: State, screen: Screen) -> Page:
    tiles = sorted(tile(state) for feature in state.features.all for tile in feature.tiles)
    shelves = [
        tag("ul.shelf", map(_tile, on_shelf))
        for _shelf, on_shelf in groupby(tiles, key=lambda tile: tile.shelf)
    ]
    title = tag("h1", _("The games shelf"), tabindex=-1)
    guide = link(address_of(GUIDE), icon("book-open"), look="round", aria_label=_("Guide"))
    settings = link(address_of(SETTINGS), icon("settings"), look="round", aria_label=_("Settings"))
    bar = join(title, purse(state.profile[WALLET].coins), guide, settings, help_button())
    return Page("shelves", "", bar, join(shelves, quiet_offer(state)))


def _tile(tile: Tile) -> Html:
    label = tag("b", tile.name), " ", tag("small.personal", tile.progress)
    address = address_of(tile.route)
    return tag("li", tag("a.tile", tile.art, label, href=address, data_tile=tile.route))


VIEWS = View(Shelves, page), View(UnknownAddress, page)
