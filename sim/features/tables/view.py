from __future__ import annotations

from dataclasses import dataclass, replace

from sim.app.feature import View
from sim.app.requests import FetchTable
from sim.app.screen import Change, Screen, World
from sim.app.state import State
from sim.messages import _
from sim.ui.addresses import FETCHING
from sim.ui.drawing import Drawing
from sim.ui.geometry import polygon
from sim.ui.markup import join, tag
from sim.ui.page import Page
from sim.ui.still import still
from sim.ui.widgets import bar, button, row


@dataclass(frozen=True)
class Fetching(Screen):
    wanted: str  # the address to open once the table is there
    size: int
    has_failed: bool = False

    route = FETCHING
    is_detour = True
    comes_by_link = True
    on_any_board = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Fetching:
        return cls(path[0], world.points)

    @property
    def address(self) -> str:
        return ""

    @property
    def points(self) -> int:
        return self.size

    def arrive(self, world: World) -> Change:
        return Change(request=FetchTable(self.size))

    def fetched(self, *, has_arrived: bool) -> Change:
        return Change(reopen=self.wanted) if has_arrived else Change(replace(self, has_failed=True))

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "fetch" and self.has_failed:
            return Change(replace(self, has_failed=False), request=FetchTable(self.size))
        return Change()


def page(state: State, screen: Fetching) -> Page:
    if screen.has_failed:
        text = _("This board could not be downloaded. Check your connection, then retry.")
    else:
        text = _("This board is being fetched. That happens only once.")
    retry = row(button("fetch", _("Retry"), look="primary")) if screen.has_failed else None
    content = join(tag("div.empty", still(Drawing(polygon(screen.size))), tag("p", text)), retry)
    title = _("One moment")
    return Page("fetching", title, bar(title, back=state.origin), content, announcement=text)


VIEWS = (View(Fetching, page),)
