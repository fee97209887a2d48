"""A look's picture in the shop. It is made of the live board's own nodes, so it cannot differ."""

from collections import defaultdict
from functools import cache

from sim.features.shop.rules import SAMPLE
from sim.ui.board import Board
from sim.ui.drawing import drawing_of
from sim.ui.markup import Html, tag
from sim.ui.shapes import Look, Node, board_nodes

# What makes a board the live one, to a finger, a screen reader or a selector.
_LIVE = ("data-board", "data-line", "data-point", "role", "aria-describedby", "aria-label")
# A point's parts that show only during a turn.
_IDLE = ("target", "halo-edge", "halo", "ring", "warning", "warning-cross")


@cache
def picture(look: Look) -> Html:
    board = Board(drawing_of(SAMPLE), look=look)
    changes: dict[str, dict[str, object]] = defaultdict(dict, board={"aria-hidden": "true"})
    for (key, name), value in board.at_rest.items():
        changes[key][name] = value
    children: dict[str, list[Node]] = defaultdict(list)
    for node in board_nodes(board.drawing.shape, look):
        # Of a free line only the guide shows, and letters would be too small to read.
        is_free = node.key.removeprefix("core-") in SAMPLE.free_lines()
        if not is_free and node.tag != "text" and node.attributes.get("class") not in _IDLE:
            children[node.parent].append(node)

    def render(node: Node) -> Html:
        given = node.attributes | changes[node.key]
        attributes = {name: str(value) for name, value in given.items() if name not in _LIVE}
        return tag(node.tag, map(render, children[node.key] if node.key else ()), **attributes)

    return render(children[""][0])
