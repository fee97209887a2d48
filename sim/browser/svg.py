"""The board in the DOM: a shape's nodes are made once, and only what changed is written."""

from collections.abc import Iterable

import js

from sim.browser.bridge import Js
from sim.engine import POINTS
from sim.ui.board import Attributes, Board, board_attributes
from sim.ui.geometry import Polygon, polygon
from sim.ui.gesture import Gesture
from sim.ui.shapes import PLAIN, Look, Node, badge_nodes, board_nodes

_SVG = "http://www.w3.org/2000/svg"


class BoardElement:
    def __init__(self, stage: Js) -> None:
        self.shape = polygon(len(POINTS))
        self._look = PLAIN
        self._stage = stage
        self._nodes: dict[str, Js] = {}
        self._written: Attributes = {}
        self._has_badges = False

    def show(self, board: Board, gesture: Gesture) -> None:
        if not self._nodes or board.drawing.shape is not self.shape or board.look is not self._look:
            self._begin(board.drawing.shape, board.look)
        if (board.drawing.badges or board.drawing.pencils) and not self._has_badges:
            self._has_badges = True
            self._create(badge_nodes(self.shape))
        wanted = board_attributes(board, gesture)
        for key, name in self._written.keys() - wanted.keys():
            self._nodes[key].removeAttribute(name)
        for (key, name), value in wanted.items() - self._written.items():
            _write(self._nodes[key], name, value)
        self._written = wanted

    def _begin(self, shape: Polygon, look: Look) -> None:
        self._stage.replaceChildren()
        self.shape, self._look, self._nodes = shape, look, {"": self._stage}
        self._written, self._has_badges = {}, False
        self._create(board_nodes(shape, look))

    def _create(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            element = js.document.createElementNS(_SVG, node.tag)
            for name, value in node.attributes.items():
                _write(element, name, value)
            self._nodes[node.parent].append(element)
            if node.key:
                self._nodes[node.key] = element


def _write(element: Js, name: str, value: object) -> None:
    if name == "text":
        element.textContent = str(value)
    else:
        element.setAttribute(name, str(value))
