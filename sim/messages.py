"""The catalogue. Every word that a player reads or hears comes through here.

A message is a whole sentence or label with named placeholders, so that a translator can reorder
it. `python3 dev.py messages` extracts them all into locale/sim.pot.
"""

from collections.abc import Callable
from functools import lru_cache
from gettext import NullTranslations
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_catalogue = [NullTranslations()]  # English is the source, so it needs no translations
_cache_clearers: list[Callable[[], None]] = []


def _(message: str, /, **values: object) -> str:
    text = _catalogue[0].gettext(message)
    return text.format(**values) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form for `count`, which also fills `{count}` unless a value is given for that."""
    return _catalogue[0].ngettext(one, many, count).format(**{"count": count} | values)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for it
    """Marks a message in a constant for extraction. It is passed through `_` when shown."""
    return message


def use_catalogue(translations: NullTranslations) -> None:
    _catalogue[0] = translations
    for clear in _cache_clearers:
        clear()


def per_language(function: Callable[P, T]) -> Callable[P, T]:
    """Caches a function whose result holds messages, until the language changes."""
    cached = lru_cache(maxsize=256)(function)
    _cache_clearers.append(cached.cache_clear)
    return cast("Callable[P, T]", cached)
