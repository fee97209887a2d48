"""How many rounds have ended each way, and who draws first in the next."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from sim.messages import N_
from sim.save.fields import Fields, a_count, a_switch
from sim.save.limits import MAX_COUNT
from sim.save.section import Document, Section

_OUTCOMES = {
    "easy": ("won", "lost"),
    "medium": ("won", "lost"),
    "hard": ("won", "lost"),
    "two_players": ("red", "blue"),
}


@dataclass(frozen=True)
class Records:
    counts: Mapping[tuple[str, str], int]

    def count(self, record: str, outcome: str) -> int:
        return self.counts[record, outcome]

    def plus(self, record: str, outcome: str, rounds: int) -> Records:
        # Another tab may have reset the record since the round that is now being taken back.
        count = min(max(self.count(record, outcome) + rounds, 0), MAX_COUNT)
        return Records({**self.counts, (record, outcome): count})

    @property
    def rounds(self) -> int:
        return sum(self.counts.values())

    def total(self, outcome: str) -> int:
        return sum(count for (_record, each), count in self.counts.items() if each == outcome)


def _read(save: Fields) -> Records:
    records = save.group("records")
    counts: dict[tuple[str, str], int] = {}
    for record, outcomes in _OUTCOMES.items():
        fields = records.group(record)
        counts |= {(record, outcome): fields.take(outcome, a_count, 0) for outcome in outcomes}
    return Records(counts)


def _write(records: Records) -> Document:
    return {
        "records": {
            record: {outcome: records.count(record, outcome) for outcome in outcomes}
            for record, outcomes in _OUTCOMES.items()
        }
    }


RECORDS = Section(
    default=Records({(record, each): 0 for record in _OUTCOMES for each in _OUTCOMES[record]}),
    read=_read,
    write=_write,
    summary=lambda records: {N_("Rounds"): records.rounds},
    is_progress=lambda records: records.rounds > 0,
    place=2,
)
PLAYER_STARTS = Section(
    default=True,
    read=lambda save: save.take("player_starts", a_switch, True),
    write=lambda starts: {"player_starts": starts},
    place=3,
)
