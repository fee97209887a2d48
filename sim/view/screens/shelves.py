from collections.abc import Sequence

from sim.app.state import State
from sim.view.markup import Html, join, tag
from sim.view.page import Page, Tile
from sim.view.release import quiet_offer
from sim.view.widgets import HELP, purse


def page(state: State, tiles: Sequence[Tile]) -> Page:
    shelves = [
        tag("ul.shelf", [_tile(tile) for tile in tiles if tile.shelf == shelf])
        for shelf in sorted({tile.shelf for tile in tiles})
    ]
    bar = join(tag("h1", "The games shelf", tabindex=-1), purse(state.profile), HELP)
    return Page("shelves", "", bar, join(shelves, quiet_offer(state)))


def _tile(tile: Tile) -> Html:
    label = tag("b", tile.name), " ", tag("small.personal", tile.progress)
    name = tile.address.removeprefix("#/")
    return tag("li", tag("a.tile", tile.art, label, href=tile.address, data_tile=name))
