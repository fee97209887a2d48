from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from itertools import islice, permutations

from sim.app.requests import Go, Share
from sim.app.screen import Change, World
from sim.engine import POINTS, Game, all_puzzles, leader
from sim.features.daily import DAILY
from sim.features.daily.saved import DIARY, Attempt, Diary, SolvedDays
from sim.features.puzzles import PUZZLES
from sim.features.puzzles.rules import Solving, puzzle_round
from sim.messages import _
from sim.rounds.round import Round
from sim.save.limits import MAX_COUNT
from sim.save.profile import Profile
from sim.ui.addresses import address_of

# A stride with no factor in common with a list's length visits all of it before any repeat.
_PUZZLE_STRIDE = 143
_LABEL_STRIDE = 277
_LABELLINGS = 720
_AGAIN = "again"  # after the route, it opens the puzzle at its start if the last try is over


def puzzle_for(day: date) -> Game:
    puzzles = all_puzzles()
    puzzle = puzzles[day.toordinal() * _PUZZLE_STRIDE % len(puzzles)]
    labelling = day.toordinal() * _LABEL_STRIDE % _LABELLINGS
    return puzzle.game.relabelled(next(islice(permutations(POINTS), labelling, None)))


@dataclass(frozen=True)
class Daily(Solving):
    day: date  # the puzzle's own, which midnight does not change

    route = DAILY

    @classmethod
    def at(cls, path: list[str], world: World) -> Daily | None:
        diary = world.profile[DIARY]
        daily = cls.of(diary.day_in_hand(world.today), diary)
        if path == [_AGAIN]:
            return (
                replace(daily, round=daily.round.restarted(daily.round.seed))
                if daily.is_finished_with
                else daily
            )
        return None if path else daily

    @classmethod
    def of(cls, day: date, diary: Diary) -> Daily:
        round_, attempt = puzzle_round(puzzle_for(day), day.toordinal()), diary.attempt
        opening = round_.opening
        if attempt and attempt.day == day and attempt.game.up_to(len(opening.lines)) == opening:
            round_ = replace(round_, game=attempt.game)
        return cls(round_, day)

    @property
    def is_under_way(self) -> bool:
        return False  # it is saved after every line

    @property
    def is_finished_with(self) -> bool:
        return self.has_gone_wrong or self.is_over

    @property
    def retry_path(self) -> tuple[str, ...]:
        return DAILY, _AGAIN

    @property
    def address_to_share(self) -> str:
        return self.address

    def follow(self, world: World) -> Daily:
        saved = Daily.of(self.day, world.profile[DIARY])
        is_trying_again = self.round.game == self.round.opening and saved.is_finished_with
        return self if is_trying_again or saved.round.game == self.round.game else saved

    def misses(self, profile: Profile) -> int:
        diary = profile[DIARY]
        so_far = diary.attempt.misses if diary.attempt and diary.attempt.day == self.day else 0
        return diary.solved.get(self.day, so_far)

    def settle(self, before: Round, profile: Profile) -> Profile:
        just_missed = self.has_gone_wrong and leader(before.game) is before.player
        misses = min(self.misses(profile) + just_missed, MAX_COUNT)
        solved, helped = profile[DIARY].solved, profile[DIARY].helped
        if self.round.hinted and self.day not in solved and self.day not in helped:
            helped |= {self.day}
        if self.round.is_won and self.day not in solved:
            solved = SolvedDays({**solved, self.day: misses})
        attempt = Attempt(self.day, self.round.game, misses)
        return profile.updated(DIARY, Diary(solved, attempt, helped))

    def again(self, world: World) -> Change:
        if not self.round.is_won:
            return super().again(world)
        is_todays = self.day == world.today
        return Change(request=Go(address_of(PUZZLES))) if is_todays else _todays(world)

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "today" and self.day != world.today:
            return _todays(world)
        if action == "share" and self.round.is_won:
            return Change(request=Share(self._boast(world.profile), self.address))
        return super().press(action, value, world)

    def _boast(self, profile: Profile) -> str:
        """The result with no line in it."""
        misses = self.misses(profile)
        return _(
            "Sim daily puzzle, {day}\n{marks} Solved on try {tries}. Day {days} in a row.",
            day=self.day,
            marks="\N{CROSS MARK}" * min(misses, 9) + "\N{WHITE HEAVY CHECK MARK}",
            tries=misses + 1,
            days=profile[DIARY].days_in_a_row(self.day),
        )


def _todays(world: World) -> Change:
    diary = world.profile[DIARY]
    if diary.attempt and diary.attempt.day != world.today:
        diary = replace(diary, attempt=None)
    return Change(Daily.of(world.today, diary), world.profile.updated(DIARY, diary))
