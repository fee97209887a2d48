"""Which daily puzzles were solved, and the one in hand."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from sim.engine import Game
from sim.messages import N_
from sim.save.fields import Fields, a_count, a_date, a_game
from sim.save.section import Document, Section
from sim.save.writing import Written, remembering, written

ONE_DAY = timedelta(days=1)


class Attempt(NamedTuple):
    day: date
    game: Game
    misses: int = 0


class SolvedDays(dict[date, int]):
    """The misses of each solved day. It is never changed once made.

    It grows for years, so what takes a pass over it is kept, and not redone at every line.
    """

    @cached_property
    def text(self) -> Written:
        return written([{"day": str(day), "misses": self[day]} for day in sorted(self)])

    @cached_property
    def run_lengths(self) -> dict[date, int]:
        """For each day, how many in a row end with it."""
        lengths: dict[date, int] = {}
        earlier = None
        for day in sorted(self):
            lengths[day] = lengths[earlier] + 1 if earlier and day - earlier == ONE_DAY else 1
            earlier = day
        return lengths


@dataclass(frozen=True)
class Diary:
    solved: SolvedDays = field(default_factory=SolvedDays)
    attempt: Attempt | None = None
    helped: frozenset[date] = frozenset()  # the days on which a hint was taken before the solve

    def day_in_hand(self, today: date) -> date:
        """Whose puzzle is to be played: yesterday's if it was begun and is unsolved."""
        yesterday = today - ONE_DAY
        was_begun = self.attempt and self.attempt.day == yesterday
        return yesterday if was_begun and yesterday not in self.solved else today

    def days_in_a_row(self, today: date) -> int:
        """Today's puzzle may still be open: the count only breaks once a whole day is missed."""
        lengths = self.solved.run_lengths
        return lengths.get(today) or lengths.get(today - ONE_DAY, 0)


def _read(save: Fields) -> Diary:
    fields = save.group("daily")
    solved = SolvedDays(fields.take_records("solved", _read_solved_day))
    return Diary(
        solved,
        fields.take_record("attempt", _read_attempt),
        frozenset(fields.take_list("helped", a_date)),
    )


def _read_solved_day(fields: Fields) -> tuple[date, int] | None:
    day = fields.require("day", a_date)
    return (day, fields.take("misses", a_count, 0)) if day else None


def _read_attempt(fields: Fields) -> Attempt | None:
    day, game = fields.require("day", a_date), fields.take("game", a_game, Game())
    return Attempt(day, game, fields.take("misses", a_count, 0)) if day else None


def _write(diary: Diary) -> Document:
    begun = diary.attempt
    attempt = begun and {"day": str(begun.day), "game": str(begun.game), "misses": begun.misses}
    helped = {"helped": _write_days(diary.helped)} if diary.helped else {}
    return {"daily": {"attempt": attempt, "solved": diary.solved.text, **helped}}


@remembering
def _write_days(days: frozenset[date]) -> Written:
    return written(sorted(map(str, days)))


DIARY = Section(
    default=Diary(),
    read=_read,
    write=_write,
    summary=lambda diary: {N_("Daily puzzles"): len(diary.solved)},
    is_progress=lambda diary: bool(diary.solved),
    place=9,
)
