"""The searches' results as text, which spares a page the search. `derive.py` writes it."""

import json
from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any

from sim.engine.board import USUAL_SIZE, board_of
from sim.engine.packing import Rows, Spelt
from sim.engine.position import Position, class_of, lasting_class_of, position_on

Search = Callable[[Position], int]


class _Table:
    """A row for each class. Each column is read only when it is first needed."""

    def __init__(self, text: str, points: int) -> None:
        self._kind = type(position_on(points))
        self._texts = dict(line.split(" ", 1) for line in text.splitlines())
        self._is_packed = "sieves" in self._texts
        self._values: dict[str, list[int] | Spelt] = {}

    def column(self, name: str) -> list[Any]:
        return list(json.loads(self._texts[name]))

    def look_up(self, name: str, position: Position) -> int:
        if name not in self._values:
            column = self.column(name)
            self._values[name] = Spelt(*column) if self._is_packed else column
        return self._values[name][self._rows[class_of(position)]]

    @cached_property
    def _rows(self) -> Rows | dict[Position, int]:
        if self._is_packed:
            return Rows(self.column("sieves"))
        classes = map(self._kind, self.column("mine"), self.column("theirs"))
        return {position: row for row, position in enumerate(classes)}


_tables: dict[int, _Table] = {}


def use_table(text: str, points: int = USUAL_SIZE) -> None:
    """From now on, answers about that board are looked up."""
    _tables[points] = _Table(text, points)


def needs_table(points: int) -> bool:
    """Whether a question about that board would start a search that is too long for a page."""
    return len(board_of(points).points) > USUAL_SIZE and points not in _tables


def column(name: str) -> list[Any]:
    """Of the usual board's table. Empty if there is none."""
    return _tables[USUAL_SIZE].column(name) if USUAL_SIZE in _tables else []


def tabled(name: str) -> Callable[[Search], Search]:
    """Looks a search's answer up in this column. With no table, it runs once for each class."""

    def decorate(search: Search) -> Search:
        found: dict[Position, int] = {}

        @wraps(search)
        def answer(position: Position) -> int:
            if table := _tables.get(position.points):
                return table.look_up(name, position)
            position = lasting_class_of(position)
            if (known := found.get(position)) is None:
                known = found[position] = search(position)
            return known

        return answer

    return decorate
