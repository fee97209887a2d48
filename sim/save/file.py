"""A profile as a file that the player exports and imports."""

import json
from contextlib import suppress
from dataclasses import replace

from sim.save import json_text
from sim.save.document import FORMAT, SaveFormat
from sim.save.flaws import Flaw, SaveError
from sim.save.limits import MAX_BYTES, MAX_ORDINARY_BYTES, MAX_PROFILE_NESTING
from sim.save.profile import Profile

# How an export begins, for each indentation.
_OPENINGS = {2: f'{{\n  "format": "{FORMAT}",'.encode(), None: f'{{"format":"{FORMAT}",'.encode()}


def export_text(save_format: SaveFormat, profile: Profile) -> str:
    """On one line, for the clipboard."""
    document = json.loads(save_format.write_stored(replace(profile, replaced=None)))
    return _as_file(document, indent=None).decode()


def export_file(save_format: SaveFormat, profile: Profile) -> bytes:
    """Indented, unless that would make it larger than an ordinary file may be."""
    compact = export_text(save_format, profile).encode()
    if len(compact) > MAX_ORDINARY_BYTES:
        return compact
    indented = _as_file(json.loads(compact), indent=2)
    return compact if len(indented) > MAX_ORDINARY_BYTES else indented


def import_file(save_format: SaveFormat, data: bytes) -> Profile:
    """The profile in a file, whole, or a `SaveError` that names the cause."""
    if len(data) > MAX_BYTES:
        raise SaveError(Flaw.FAR_TOO_LARGE)
    try:
        document = json_text.parse(json_text.decode(data))
    except SaveError:
        document = _unedited_export(data)
        if document is None:
            raise
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveError(Flaw.NOT_A_SAVE)
    return replace(save_format.read_whole(document), replaced=None)


def _as_file(document: object, indent: int | None) -> bytes:
    separators = (",", ": " if indent else ":")
    text = json.dumps(document, indent=indent, separators=separators, ensure_ascii=False)
    return json_text.encoded(f"{text}\n")


def _unedited_export(data: bytes) -> object:
    """The document in a file that is byte for byte as Sim would write it, or else None."""
    for indent, opening in _OPENINGS.items():
        if data.startswith(opening):
            with suppress(SaveError, UnicodeDecodeError):
                document = json_text.parse(data.decode(), MAX_PROFILE_NESTING)
                if _as_file(document, indent) == data:
                    return document
    return None
