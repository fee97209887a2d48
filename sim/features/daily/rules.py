"""The two screens: a day's puzzle, and the calendar that leads to any earlier one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date

from sim.app.requests import Go
from sim.app.screen import Change, Screen, World
from sim.engine import Game, leader
from sim.features.daily import DAILY
from sim.features.daily.saved import DIARY, ONE_DAY, Attempt, Diary
from sim.features.daily.schedule import puzzle_for, read_day
from sim.features.daily.spoilers import share_result
from sim.features.puzzles.rules import Solving, puzzle_round
from sim.rounds.round import Round
from sim.save.limits import MAX_COUNT
from sim.save.profile import Profile
from sim.ui.addresses import MENU, address_of

_AGAIN = "again"  # at the end of an address, it opens the puzzle afresh if the last try is over
_CALENDAR = "calendar"


@dataclass(frozen=True)
class Daily(Solving):
    day: date  # the puzzle's own, which midnight does not change
    is_dated: bool = False  # its address names the day
    put_away: Game | None = None  # the try that `again` in the address cleared; still saved

    route = DAILY

    @classmethod
    def at(cls, path: list[str], world: World) -> Daily | None:
        diary, is_again = world.profile[DIARY], path[-1:] == [_AGAIN]
        named = "/".join(path[:-1] if is_again else path)
        day = read_day(named) if named else diary.day_in_hand(world.today)
        if day is None or day > world.today:
            return None
        daily = cls(_saved_round(day, diary), day, is_dated=bool(named))
        if is_again and daily.is_finished_with:
            afresh = daily.round.restarted(daily.round.seed)
            return replace(daily, round=afresh, put_away=daily.round.game)
        return daily

    @property
    def address(self) -> str:
        return address_of(DAILY, self.day) if self.is_dated else address_of(DAILY)

    @property
    def address_to_share(self) -> str:
        return self.address

    @property
    def parent(self) -> str:
        return Calendar.of(self.day).path if self.is_dated else MENU

    @property
    def retry_path(self) -> tuple[str, ...]:
        return DAILY, str(self.day), _AGAIN

    @property
    def is_under_way(self) -> bool:
        return False  # it is saved after every line

    @property
    def is_finished_with(self) -> bool:
        return self.has_gone_wrong or self.is_over

    @property
    def shows_the_time(self) -> bool:
        return self.is_over

    def follow(self, world: World) -> Daily:
        saved = _saved_round(self.day, world.profile[DIARY])
        is_trying_again = self.round.game == self.round.opening and saved.game == self.put_away
        if is_trying_again or saved.game == self.round.game:
            return self
        return replace(self, round=saved)

    def settle(self, before: Round, profile: Profile) -> Profile:
        diary = profile[DIARY]
        just_missed = self.has_gone_wrong and leader(before.game) is before.player
        misses = min(diary.misses_on(self.day) + just_missed, MAX_COUNT)
        if self.round.hinted and self.day not in diary.solved and self.day not in diary.helped:
            diary = diary._replace(helped=diary.helped | {self.day})
        return profile.updated(DIARY, diary.playing(Attempt(self.day, self.round.game, misses)))

    def draw(self, line: str, world: World) -> Change:
        """A solve is entered here and not in `settle`, since it matters on which day it came."""
        change = super().draw(line, world)
        if change.profile is None or not self.round.after(line).is_won:
            return change
        diary = change.profile[DIARY].with_solved(self.day, world.today)
        return change._replace(profile=change.profile.updated(DIARY, diary))

    def next_day(self, diary: Diary, today: date) -> date | None:
        """The puzzle to go on to, if another one counts towards the days in a row."""
        if self.day == today:
            return today - ONE_DAY if diary.days_with_yesterday(today) else None
        return None if today in diary.solved else today

    def again(self, world: World) -> Change:
        if not self.round.is_won:
            return super().again(world)
        if self.next_day(world.profile[DIARY], world.today):
            return self._go_on(world)
        return Change(request=Go(Calendar.of(self.day).address))

    def press(self, action: str, value: str, world: World) -> Change:
        diary = world.profile[DIARY]
        match action:
            case "today" | "yesterday" if self.next_day(diary, world.today):
                return self._go_on(world)
            case "share" if self.day in diary.solved:
                return Change(request=share_result(self.day, diary, world.today))
        return super().press(action, value, world)

    def _go_on(self, world: World) -> Change:
        if self.day == world.today:
            return Change(request=Go(address_of(DAILY, world.today - ONE_DAY)))
        # With no game in hand, the address without a date opens today's.
        diary = world.profile[DIARY].playing(None)
        profile = world.profile.updated(DIARY, diary)
        if self.is_dated:
            return Change(profile=profile, request=Go(address_of(DAILY)))
        return Change(Daily(_saved_round(world.today, diary), world.today), profile)

    def helped(self, profile: Profile) -> Profile:
        """By the review. `settle` notes a hint."""
        diary = profile[DIARY]
        if self.day in diary.solved:
            return profile
        return profile.updated(DIARY, diary._replace(reviewed=diary.reviewed | {self.day}))


def _saved_round(day: date, diary: Diary) -> Round:
    round_, attempt = puzzle_round(puzzle_for(day), day.toordinal()), diary.attempt_on(day)
    if attempt and attempt.game.up_to(len(round_.opening.lines)) == round_.opening:
        return replace(round_, game=attempt.game)
    return round_


@dataclass(frozen=True)
class Calendar(Screen):
    month: date  # its first day
    asked_for: date | None = None  # a day that has not come, whose address led here

    route = DAILY
    parent = DAILY
    shows_the_time = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Calendar | None:
        match path:
            case [word] if word == _CALENDAR:
                return cls.of(world.today)
            case [word, month] if word == _CALENDAR and (first := read_day(f"{month}-01")):
                return cls.of(min(first, world.today))
            case [named, *rest] if rest in ([], [_AGAIN]) and (day := read_day(named)):
                return cls(world.today.replace(day=1), asked_for=day)
        return None

    @classmethod
    def of(cls, day: date) -> Calendar:
        return cls(day.replace(day=1))

    @property
    def path(self) -> str:
        return f"{DAILY}/{_CALENDAR}/{str(self.month).removesuffix('-01')}"

    @property
    def address(self) -> str:
        return address_of(DAILY, self.asked_for) if self.asked_for else address_of(self.path)

    @property
    def address_to_share(self) -> str:
        return self.address

    @property
    def has_earlier(self) -> bool:
        return self.month > date.min

    def has_later(self, today: date) -> bool:
        return self.month < today.replace(day=1)

    def press(self, action: str, value: str, world: World) -> Change:
        diary = world.profile[DIARY]
        match action:
            case "earlier" if self.has_earlier:
                return Change(Calendar.of(self.month - ONE_DAY))
            case "later" if self.has_later(world.today):
                return Change(Calendar.of(self.month + 31 * ONE_DAY))
            case "share" if world.today in diary.solved:
                return Change(request=share_result(world.today, diary, world.today))
        return Change()
