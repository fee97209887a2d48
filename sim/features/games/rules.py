from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from sim.app.screen import Change, Screen, World
from sim.coach.mistakes import Cause
from sim.features.games import GAMES
from sim.features.games.saved import Entry, History

GAMES_AT_A_TIME = 20
MOST_BARS = 8


@dataclass(frozen=True)
class MyGames(Screen):
    shown: int = GAMES_AT_A_TIME

    route = GAMES

    def press(self, action: str, value: str, world: World) -> Change:
        return Change(MyGames(self.shown + GAMES_AT_A_TIME) if action == "more" else None)


class Stretch(NamedTuple):
    """Some games in a row, the oldest first."""

    entries: tuple[Entry, ...]

    @property
    def percent_kept(self) -> int:
        kept = sum(entry.kept for entry in self.entries)
        return percent(kept, sum(entry.chances for entry in self.entries))


def percent(kept: int, chances: int) -> int:
    """Rounded down, so that 100 means that none was thrown away."""
    return min(100 * kept // chances, 100)


def stretches(entries: Iterable[Entry], most: int) -> list[Stretch]:
    """The games that gave the player a chance, cut as evenly as can be, the oldest first."""
    judged = tuple(entry for entry in entries if entry.chances)[::-1]
    count = min(most, len(judged))
    cuts = [len(judged) * n // count for n in range(count + 1)] if count else []
    return [Stretch(judged[start:end]) for start, end in pairwise(cuts)]


def commonest_mistake(history: History) -> Cause | None:
    cause = max(Cause, key=history.total)
    return cause if history.total(cause) else None
