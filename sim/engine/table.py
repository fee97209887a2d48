"""The searches' results as text, which spares a page the search. `derive.py` writes it."""

import json
from functools import cache
from typing import Any

from sim.engine.position import Position

_text: list[str] = []


def use_table(text: str) -> None:
    """Call it before the first question. Each column is read only when it is first needed."""
    _text[:] = [text]


@cache
def column(name: str) -> list[Any]:
    """Empty if there is no table, and then the searches find the same values on demand."""
    found = (line.removeprefix(f"{name} ") for line in _lines() if line.startswith(f"{name} "))
    return list(json.loads(next(found, "[]")))


def by_class(name: str) -> dict[Position, int]:
    return dict(zip(_classes(), column(name), strict=True))


@cache
def _classes() -> list[Position]:
    return list(map(Position, column("mine"), column("theirs")))


def _lines() -> list[str]:
    return _text[0].splitlines() if _text else []
