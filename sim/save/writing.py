"""Writes JSON in pieces, so that a piece which has not changed is not written again."""

import json
from collections.abc import Callable, Iterable, Mapping
from operator import is_

from sim.engine import Game

_encode = json.JSONEncoder(separators=(",", ":")).encode


class Written(str):
    """JSON text, which stands in a document in place of its value."""

    __slots__ = ()


def written(value: object) -> Written:
    if isinstance(value, Written):
        return value
    return Written(f"{{{members(value)}}}" if isinstance(value, dict) else _encode(value))


def written_list(items: Iterable[Written]) -> Written:
    return Written(f"[{','.join(items)}]")


def members(document: Mapping[str, object]) -> str:
    """An object's text without its braces."""
    return ",".join([f"{_encode(key)}:{written(value)}" for key, value in document.items()])


def game_fields(game: Game) -> dict[str, object]:
    """What `Fields.require_game` reads."""
    return {"game": str(game)} | ({} if game.points == 6 else {"points": game.points})


def remembering(write: Callable[..., str]) -> Callable[..., str]:
    """Gives its last answer again for the very same values, which are immutable.

    Unlike `lru_cache` it neither hashes nor compares them, which would cost as much as writing.
    """
    latest: list[tuple[tuple[object, ...], str]] = []

    def write_once(*values: object) -> str:
        if not (latest and all(map(is_, values, latest[0][0]))):
            latest[:] = [(values, write(*values))]
        return latest[0][1]

    return write_once
