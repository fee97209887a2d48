"""A profile as the JSON document of docs/save-format.md, and as the text kept in storage."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sim.save import json_text
from sim.save.fields import Fields, Report, a_count, a_switch
from sim.save.flaws import Flaw, NewerSaveError, SaveError
from sim.save.limits import MAX_PROFILE_NESTING
from sim.save.profile import Profile, Replaced
from sim.save.section import Document, Section
from sim.save.unread import Unread

FORMAT = "sim-save"
VERSION = 1

# A replaced profile is stored two levels down, and its unknown fields with it.
_MAX_STORED_NESTING = MAX_PROFILE_NESTING + 2


class Reading(NamedTuple):
    profile: Profile
    faults: list[SaveError]  # one for each thing that could not be read


class Skim(NamedTuple):
    """A reading that has put off the long lists. Their faults are added as they are read."""

    profile: Profile
    faults: list[SaveError]
    later: Sequence[Unread[Any]] = ()
    stored: Mapping[Section[Any], Document] = {}  # the sections that those lists are in

    def finished(self) -> Reading:
        for each in self.later:
            len(each)
        return Reading(self.profile, self.faults)

    def unchanged(self, profile: Profile) -> dict[object, Document]:
        """Sections that can be written back unread, which would also keep any damage in them."""
        if self.faults or profile.unknown is not self.profile.unknown:
            return {}
        return {n: fields for n, fields in self.stored.items() if profile[n] is self.profile[n]}


class _GaveUpError(Exception):
    """Carries a fault past the readers, which would catch a `SaveError` and go on."""


def _give_up(fault: SaveError) -> None:
    raise _GaveUpError(fault)


class SaveFormat:
    """The reader and the writer of a save that is made of these sections."""

    def __init__(self, sections: Iterable[Section[Any]]) -> None:
        self.sections = tuple(sections)
        self._in_order = sorted(
            self.sections, key=lambda each: (each.place is None, each.place or 0)
        )
        self._keys = [key for section in self.sections for key in section.keys]
        self._texts: dict[object, tuple[object, object, str]] = {}

    def write_stored(self, profile: Profile, skim: Skim | None = None) -> str:
        """Ten years of play take longer to write than a tap may, so only what changed is."""
        texts = [f'"format":"{FORMAT}","version":{VERSION}', *self.texts_of(profile, skim)]
        return f"{{{','.join(filter(None, texts))}}}"

    def texts_of(self, profile: Profile, skim: Skim | None = None) -> Iterator[str]:
        """That of each section. It is kept until the section changes."""
        unchanged = skim.unchanged(profile) if skim else {}
        for part in (*self._in_order, None):
            value, known = profile[part] if part else profile.replaced, self._texts.get(part)
            if known and known[0] is value and known[1] is profile.unknown:
                yield known[2]
            elif part in unchanged:
                yield _text_of(unchanged[part])
            else:
                text = _text_of(self._fields(part, profile))
                self._texts[part] = value, profile.unknown, text
                yield text

    def read_stored(self, text: str) -> Reading:
        """As much of the save as can be read. Only a newer save raises."""
        return self.skim_stored(text).finished()

    def skim_stored(self, text: str) -> Skim:
        """As `read_stored`, but quick enough to come before the first screen."""
        text = json_text.encoded(text).decode()
        faults: list[SaveError] = []
        later: list[Unread[Any]] = []
        try:
            document = json_text.parse(text, _MAX_STORED_NESTING)
            fields = document if isinstance(document, dict) else {}
            profile = self._read(fields, faults.append, later)
            # The extra levels are for a replaced profile alone: this one may be replaced in turn.
            json_text.check_nesting(json.dumps(profile.unknown), MAX_PROFILE_NESTING)
        except NewerSaveError:
            raise
        except SaveError as error:
            rescued = json_text.salvage(text, ["format", "version", *self._keys, "replaced"])
            return Skim(self.read(rescued).profile, [error])
        long = [each for each in self.sections if each.puts_off and later]
        stored = {each: {key: fields[key] for key in each.keys if key in fields} for each in long}
        return Skim(profile, faults, later, stored)

    def read(self, document: Document) -> Reading:
        faults: list[SaveError] = []
        return Reading(self._read(document, faults.append), faults)

    def read_whole(self, document: Document) -> Profile:
        """Raises the first fault and looks no further, since a file can hold millions."""
        try:
            return self._read(document, _give_up)
        except _GaveUpError as stop:
            raise stop.args[0] from None

    def _read(
        self, document: Document, report: Report, later: list[Unread[Any]] | None = None
    ) -> Profile:
        fields = Fields(document, "", report, later)
        version = fields.require("version", a_count)
        if version and version > VERSION:
            raise NewerSaveError(Flaw.NEWER, version=version)
        if fields.take("format", str, "") != FORMAT or version != VERSION:
            report(SaveError(Flaw.WRONG_LABEL))
        return self._read_profile(fields)

    def _read_profile(self, fields: Fields) -> Profile:
        profile = Profile()
        for section in self._in_order:
            profile = profile.updated(section, section.read(fields))
        replaced = fields.take_record("replaced", self._read_replaced)
        return Profile(profile.values, replaced, fields.unknown())

    def _read_replaced(self, fields: Fields) -> Replaced:
        profile = replace(self._read_profile(fields.group("profile")), replaced=None)
        return Replaced(profile, fields.take("undone", a_switch, False))

    def _fields(self, section: Section[Any] | None, profile: Profile) -> Document:
        """Those of one section, or with none, those that belong to no section."""
        unknown, replaced = profile.unknown, profile.replaced
        if section:
            carried = {key: unknown[key] for key in section.keys if key in unknown}
            is_needed = carried or section.place is not None or section in profile.values
            return _with_unknown(section.write(profile[section]), carried) if is_needed else {}
        rest: Document = {"replaced": None}
        if replaced:
            parts = (self._fields(each, replaced.profile) for each in (*self._in_order, None))
            other = {key: value for fields in parts for key, value in fields.items()}
            rest["replaced"] = {"undone": replaced.undone, "profile": other}
        return rest | {key: unknown[key] for key in unknown if key not in self._keys}


def _text_of(fields: Document) -> str:
    return json.dumps(fields, separators=(",", ":"))[1:-1]


def _with_unknown(known: Document, unknown: Mapping[str, object]) -> Document:
    for key, value in unknown.items():
        group = known.setdefault(key, value)
        if group is not value and isinstance(group, dict) and isinstance(value, dict):
            _with_unknown(group, value)
    return known
