"""A profile as text: in the browser's storage, and in an exported file."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sim.player import json_text
from sim.player.fields import Fields, a_count
from sim.player.json_text import SaveError
from sim.player.limits import MAX_BYTES, MAX_ORDINARY_BYTES, MAX_PROFILE_NESTING
from sim.player.profile import Profile
from sim.player.schema import Document, from_document, to_document

FORMAT = "sim-save"
VERSION = 1

# A replaced profile is stored two levels down, and its unknown fields with it.
_MAX_STORED_NESTING = MAX_PROFILE_NESTING + 2

# How an export begins, for each indentation.
_OPENINGS = {2: f'{{\n  "format": "{FORMAT}",'.encode(), None: f'{{"format":"{FORMAT}",'.encode()}


class NewerSaveError(SaveError):
    """The save comes from a later release, so this one must leave it alone."""


class Reading(NamedTuple):
    profile: Profile
    faults: list[str]  # one for each thing that could not be read


def write_stored(profile: Profile) -> str:
    return json.dumps(_labelled(profile), separators=(",", ":"))


def read_stored(text: str) -> Reading:
    """As much of the save as can be read. Only a newer save raises."""
    text = _encoded(text).decode()
    try:
        document = json_text.parse(text, _MAX_STORED_NESTING)
        reading = _read(document if isinstance(document, dict) else {})
        # The extra levels are for a replaced profile alone: this one may be replaced in its turn.
        json_text.check_nesting(json.dumps(reading.profile.unknown), MAX_PROFILE_NESTING)
    except NewerSaveError:
        raise
    except SaveError as error:
        rescued = _read(json_text.salvage(text, _labelled(Profile())))
        return Reading(rescued.profile, [str(error)])
    return reading


def export_file(profile: Profile) -> bytes:
    """Indented, unless that would make it larger than an ordinary file may be."""
    document = _labelled(replace(profile, replaced=None))
    compact = _as_file(document, indent=None)
    if len(compact) > MAX_ORDINARY_BYTES:
        return compact
    indented = _as_file(document, indent=2)
    return compact if len(indented) > MAX_ORDINARY_BYTES else indented


def import_file(data: bytes) -> Profile:
    """The profile in a file, whole, or a `SaveError` that names the cause."""
    try:
        document = json_text.parse(json_text.decode(data))
    except SaveError:
        document = _unedited_export(data)
        if document is None:
            raise
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveError("it is JSON, but not a Sim save")
    profile, faults = _read(document)
    if faults:
        raise SaveError(f"it is damaged: {faults[0]}")
    return replace(profile, replaced=None)


def _as_file(document: object, indent: int | None) -> bytes:
    separators = (",", ": " if indent else ":")
    text = json.dumps(document, indent=indent, separators=separators, ensure_ascii=False)
    return _encoded(f"{text}\n")


def _unedited_export(data: bytes) -> object:
    """The document in a file that is byte for byte as Sim would write it, or else None."""
    for indent, opening in _OPENINGS.items():
        if data.startswith(opening) and len(data) <= MAX_BYTES:
            with suppress(SaveError, UnicodeDecodeError):
                document = json_text.parse(data.decode(), MAX_PROFILE_NESTING)
                if _as_file(document, indent) == data:
                    return document
    return None


def _encoded(text: str) -> bytes:
    """Half a surrogate pair has no UTF-8 form, but its backslash form means the same in JSON."""
    return text.encode(errors="backslashreplace")


def _labelled(profile: Profile) -> Document:
    return {"format": FORMAT, "version": VERSION} | to_document(profile)


def _read(document: Document) -> Reading:
    faults: list[str] = []
    fields = Fields(document, "", faults)
    version = fields.take("version", a_count, VERSION)
    if version > VERSION:
        raise NewerSaveError(f"it comes from a newer release of Sim (save version {version})")
    if fields.take("format", str, "") != FORMAT or version != VERSION:
        faults.append("its format or version is wrong")
    return Reading(from_document(fields), faults)
