"""Everything that is saved, as one immutable value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sim.player.diary import Diary
from sim.player.hall_of_fame import HallOfFame
from sim.player.records import Records
from sim.player.run import Run
from sim.player.settings import Settings
from sim.player.wallet import Wallet


class Replaced(NamedTuple):
    """The profile that an import pushed aside, or the imported one once that was undone."""

    profile: Profile
    undone: bool = False


@dataclass(frozen=True)
class Profile:
    wallet: Wallet = field(default_factory=Wallet)
    records: Records = field(default_factory=Records)
    player_starts: bool = True
    help_seen: frozenset[str] = frozenset()
    best: int | None = None
    run: Run | None = None
    unsaved_run: Run | None = None  # the one before, which the Hall of Fame still offers
    fame: HallOfFame = field(default_factory=HallOfFame)
    puzzles: frozenset[str] = frozenset()
    lessons: frozenset[str] = frozenset()
    diary: Diary = field(default_factory=Diary)
    settings: Settings = field(default_factory=Settings)
    replaced: Replaced | None = None
    # Fields that a later release added. They are carried along so that it finds them again.
    unknown: Mapping[str, object] = field(default_factory=dict)

    @property
    def has_progress(self) -> bool:
        played = self.records.rounds or self.best is not None
        return bool(played or self.puzzles or self.lessons or self.diary.solved)
