"""From untrusted bytes to JSON values, and what can be rescued when they are not JSON."""

import json
import math
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate

from sim.save.flaws import Flaw, SaveError
from sim.save.limits import MAX_NESTING, MAX_ORDINARY_BYTES

_STRING = r'"(?:[^"\\]+|\\.)*+"?'
_STRING_OR_MARK = rf"(?s){_STRING}|[\[\]{{}},]"
_STRING_OR_ODD_SPACE = rf"(?s)({_STRING})|[^\S \t\r\n]|[\u200b\ufeff]"
_ALL_BUT_MARKS = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_STEPS = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)
_CLOSERS = {"[": "]", "{": "}"}


def decode(data: bytes) -> str:
    """The text of a file, in whichever encoding an editor left it."""
    if len(data) > MAX_ORDINARY_BYTES:
        raise SaveError(Flaw.TOO_LARGE)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise SaveError(Flaw.NOT_TEXT) from None
    # Editors stack byte order marks, and messengers indent with spaces that JSON does not know.
    text = re.sub(_STRING_OR_ODD_SPACE, lambda found: found[1] or " ", text)
    text = text.rstrip("\x1a\x00")  # old editors end a file with Ctrl-Z or padding
    is_quoted_as_code = text.lstrip().startswith("```")
    return text.strip().strip("`").removeprefix("json") if is_quoted_as_code else text


def encoded(text: str) -> bytes:
    """Half a surrogate pair has no UTF-8 form, but its backslash form means the same in JSON."""
    return text.encode(errors="backslashreplace")


def parse(text: str, max_nesting: int = MAX_NESTING) -> object:
    if not text.strip():
        raise SaveError(Flaw.EMPTY)
    # Checked first, because the parser recurses and WebAssembly cannot survive a stack overflow.
    check_nesting(text, max_nesting)
    try:
        return json.loads(
            text, object_pairs_hook=_unique, parse_float=_finite, parse_constant=_finite
        )
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise SaveError(Flaw.CUT_OFF) from None
        raise SaveError(Flaw.NOT_JSON, line=error.lineno, column=error.colno) from None
    except SaveError:
        raise
    except ValueError:
        raise SaveError(Flaw.LONG_NUMBER) from None


def check_nesting(text: str, max_nesting: int) -> None:
    """Every start checks the whole save, which a regular expression would take long over."""
    unescaped = encoded(text).replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _ALL_BUT_MARKS).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])  # those outside strings
    # A stray closing bracket could hide later depth, but the parser stops at that bracket.
    if max(accumulate(map(_STEPS.__getitem__, brackets)), default=0) > max_nesting:
        raise SaveError(Flaw.TOO_DEEP, most=max_nesting)


def salvage(text: str, keys: Iterable[str]) -> dict[str, object]:
    """Whatever can still be read of each of these keys in broken JSON."""
    found = {}
    for key in keys:
        if label := re.search(rf'"{key}"\s*:', text):
            with suppress(SaveError):
                found[key] = parse(_first_value(text[label.end() :]))
    return found


def _first_value(text: str) -> str:
    """The value that `text` starts with. If it is cut off, its whole parts, closed again."""
    end, ending = 0, ""
    for place, mark, closers in _marks(text):
        if len(closers) > MAX_NESTING:
            break
        if not closers:
            return text[: place + (text.lstrip()[0] in _CLOSERS)]
        if mark not in _CLOSERS:
            end, ending = place + (mark != ","), closers
    return text[:end] + ending


def _marks(text: str) -> Iterable[tuple[int, str, str]]:
    """Each bracket and comma outside strings, with what would close everything open after it."""
    closers = ""
    for match in re.finditer(_STRING_OR_MARK, text):
        mark = match.group()
        if mark in _CLOSERS:
            closers = _CLOSERS[mark] + closers
        elif mark in ("]", "}"):
            closers = closers[1:]
        elif mark != ",":
            continue
        yield match.start(), mark, closers


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if fields[key] != value:
                raise SaveError(Flaw.TWO_VALUES, key=ascii(key[:30]))
    return fields


def _finite(digits: str) -> float:
    number = float(digits)
    if not math.isfinite(number):
        raise SaveError(Flaw.ODD_NUMBER, digits=digits[:30])
    return number
