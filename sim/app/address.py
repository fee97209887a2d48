"""Reads an address, after undoing what messengers do to links."""

import re

_LONGEST = 400  # far more than any real address; enough is kept for "too long" to be noticed
_ESCAPE = re.compile(r"%([0-9a-f]{2})")
_ADDED_TEXT = re.compile(r"[?&#\s].*", re.DOTALL)
_TRAILING_PUNCTUATION = re.compile(r"[^a-z0-9/]+$")


def path_of(address: str) -> list[str]:
    """`"#/Link/1-AB."` gives `["link", "1-ab"]`."""
    text = address[:_LONGEST].lower()
    for _ in range(3):  # a forwarded link may have been encoded more than once
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text).lower()
    text = _TRAILING_PUNCTUATION.sub("", _ADDED_TEXT.sub("", text.lstrip("#")))
    return [part for part in text.split("/") if part]


def tidied(address: str) -> str:
    """The one spelling of an address: `"#/Link/1-AB."` gives `"#/link/1-ab"`."""
    return "#/" + "/".join(path_of(address))
