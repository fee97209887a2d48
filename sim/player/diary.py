"""Which daily puzzles were solved, and the one in hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from sim.engine import Game

ONE_DAY = timedelta(days=1)


class Attempt(NamedTuple):
    day: date
    game: Game
    misses: int = 0


@dataclass(frozen=True)
class Diary:
    solved: Mapping[date, int] = field(default_factory=dict)  # the misses of each solved day
    attempt: Attempt | None = None

    def day_in_hand(self, today: date) -> date:
        """Whose puzzle is to be played: yesterday's if it was begun and is unsolved."""
        yesterday = today - ONE_DAY
        was_begun = self.attempt and self.attempt.day == yesterday
        return yesterday if was_begun and yesterday not in self.solved else today

    def days_in_a_row(self, today: date) -> int:
        """Today's puzzle may still be open: the count only breaks once a whole day is missed."""
        day = today if today in self.solved else today - ONE_DAY
        count = 0
        while day in self.solved:
            count += 1
            day -= ONE_DAY
        return count
