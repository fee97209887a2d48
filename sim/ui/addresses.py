"""Reads and writes addresses. The first part of one is its route, as `link` in `#/link/1-AB`."""

import re

# The routes that every screen may lead to. A feature answers each.
HOME = ""
MENU = "sim"
GUIDE = "help"
SETTINGS = "settings"
SHOP = "shop"
# No address has these, since a space ends it.
UNKNOWN = "unknown address"
BROKEN = "broken link"
FETCHING = "fetching a table"

# Another board is named before the route. An older release ignores unknown parts at the end, and
# would open such an address as some other game.
USUAL_POINTS = 6
BOARDS = {"five": 5, "seven": 7}

_LONGEST = 400  # far more than any real address; enough is kept for "too long" to be noticed
_ESCAPE = re.compile(r"%([0-9a-f]{2})")
_ADDED_TEXT = re.compile(r"[?&#\s].*", re.DOTALL)
_TRAILING_PUNCTUATION = re.compile(r"[^a-z0-9/]+$")


def address_of(*parts: object, points: int = USUAL_POINTS) -> str:
    board = [name for name, size in BOARDS.items() if size == points]
    return "#/" + "/".join(map(str, (*board, *parts)))


def path_of(address: str) -> list[str]:
    """Undoes what messengers do to links: `"#/Link/1-AB."` gives `["link", "1-ab"]`."""
    text = address[:_LONGEST].lower()
    for _ in range(3):  # a forwarded link may have been encoded more than once
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text).lower()
    text = _TRAILING_PUNCTUATION.sub("", _ADDED_TEXT.sub("", text.lstrip("#")))
    return [part for part in text.split("/") if part]
