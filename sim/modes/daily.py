"""One puzzle for each date, the same for everyone."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from itertools import islice, permutations

from sim.engine import POINTS, Game, leader
from sim.engine.puzzles import all_puzzles
from sim.modes.puzzle import Solving, puzzle_round
from sim.play.round import Round
from sim.play.screen import Change, Go, Share, World
from sim.player.diary import Attempt, Diary
from sim.player.limits import MAX_COUNT
from sim.player.profile import Profile

# A stride with no factor in common with a list's length visits all of it before any repeat.
_PUZZLE_STRIDE = 143
_LABEL_STRIDE = 277
_LABELLINGS = 720


def puzzle_for(day: date) -> Game:
    puzzles = all_puzzles()
    puzzle = puzzles[day.toordinal() * _PUZZLE_STRIDE % len(puzzles)]
    labelling = day.toordinal() * _LABEL_STRIDE % _LABELLINGS
    return puzzle.game.relabelled(next(islice(permutations(POINTS), labelling, None)))


@dataclass(frozen=True)
class Daily(Solving):
    day: date  # the puzzle's own, which midnight does not change

    @classmethod
    def at(cls, path: list[str], world: World) -> Daily | None:
        diary = world.profile.diary
        return None if path else cls.of(diary.day_in_hand(world.today), diary)

    @classmethod
    def of(cls, day: date, diary: Diary) -> Daily:
        round_, attempt = puzzle_round(puzzle_for(day), day.toordinal()), diary.attempt
        opening = round_.opening
        if attempt and attempt.day == day and attempt.game.up_to(len(opening.lines)) == opening:
            round_ = replace(round_, game=attempt.game)
        return cls(round_, day)

    def follow(self, world: World) -> Daily:
        saved = Daily.of(self.day, world.profile.diary)
        return self if saved.round.game == self.round.game else saved

    def misses(self, profile: Profile) -> int:
        attempt = profile.diary.attempt
        so_far = attempt.misses if attempt and attempt.day == self.day else 0
        return profile.diary.solved.get(self.day, so_far)

    def settle(self, before: Round, profile: Profile) -> Profile:
        just_missed = self.has_gone_wrong and leader(before.game) is before.player
        misses = min(self.misses(profile) + just_missed, MAX_COUNT)
        solved = profile.diary.solved
        if self.round.is_won:
            solved = {self.day: misses, **solved}
        return replace(profile, diary=Diary(solved, Attempt(self.day, self.round.game, misses)))

    def again(self, world: World) -> Change:
        if not self.round.is_won:
            return super().again(world)
        return Change(request=Go("#/puzzles")) if self.day == world.today else _todays(world)

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "today" and self.day != world.today:
            return _todays(world)
        if action == "share" and self.round.is_won:
            return Change(request=Share(self._boast(world.profile), "#/daily"))
        return super().press(action, value, world)

    def _boast(self, profile: Profile) -> str:
        """The result with no line in it."""
        misses, days = self.misses(profile), profile.diary.days_in_a_row(self.day)
        tries = "\N{CROSS MARK}" * min(misses, 9) + "\N{WHITE HEAVY CHECK MARK}"
        result = f"{tries} Solved on try {misses + 1}. Day {days} in a row."
        return f"Sim daily puzzle, {self.day}\n{result}"


def _todays(world: World) -> Change:
    diary = world.profile.diary
    if diary.attempt and diary.attempt.day != world.today:
        diary = replace(diary, attempt=None)
    return Change(Daily.of(world.today, diary), replace(world.profile, diary=diary))
