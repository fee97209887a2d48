"""The two screens: a day's puzzle, and the calendar that leads to any earlier one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date

from sim.app.events import Event, Pressed, Refreshed
from sim.app.requests import Go
from sim.app.screen import Change, Screen, World
from sim.app.subscriptions import EachMinute, Subscription
from sim.engine import Game, leader
from sim.features.daily import AGAIN, CALENDAR, DAILY, puzzle_address
from sim.features.daily.saved import DIARY, ONE_DAY, Attempt, Diary
from sim.features.daily.schedule import puzzle_for
from sim.features.daily.spoilers import share_result
from sim.features.puzzles.screens import Solving, puzzle_round
from sim.rounds.round import Round
from sim.save.limits import MAX_COUNT
from sim.save.profile import Profile
from sim.ui.actions import Action, Do
from sim.ui.addresses import HOME


class DailyAction(Action):
    TODAY, YESTERDAY = "today", "yesterday"


@dataclass(frozen=True)
class Daily(Solving):
    day: date  # the puzzle's own, which midnight does not change
    is_dated: bool = False  # its address names the day
    put_away: Game | None = None  # the try that `again` in the address cleared; still saved

    @classmethod
    def at(cls, world: World, named: date | None, again: str | None) -> Screen:
        diary = world.profile[DIARY]
        day = named or diary.day_in_hand(world.today)
        if day > world.today:
            return Calendar(world.today.replace(day=1), asked_for=day)
        daily = cls(_saved_round(day, diary), day, is_dated=bool(named))
        if again and daily.is_finished_with:
            afresh = daily.round.restarted(daily.round.seed)
            return replace(daily, round=afresh, put_away=daily.round.game)
        return daily

    @property
    def address(self) -> str:
        return puzzle_address(self.day if self.is_dated else None)

    address_to_share = address

    @property
    def parent(self) -> str:
        return Calendar.of(self.day).address if self.is_dated else HOME.address()

    @property
    def retry_address(self) -> str:
        return DAILY.address(self.day, AGAIN)

    is_under_way = False  # it is saved after every line

    @property
    def is_finished_with(self) -> bool:
        return self.has_gone_wrong or self.is_over

    def subscriptions(self) -> list[Subscription]:
        return [EachMinute()] if self.is_over else super().subscriptions()

    def _as_saved(self, world: World) -> Daily:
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

    def update(self, event: Event, world: World) -> Change:
        diary, today = world.profile[DIARY], world.today
        match event:
            case Refreshed():
                return Change(self._as_saved(world))
            case Pressed(DailyAction.TODAY | DailyAction.YESTERDAY) if self.next_day(diary, today):
                return self._go_on(world)
            case Pressed(Do.SHARE) if self.day in diary.solved:
                return Change(request=share_result(self.day, diary, today))
        return super().update(event, world)

    def _go_on(self, world: World) -> Change:
        if self.day == world.today:
            return Change(request=Go(puzzle_address(world.today - ONE_DAY)))
        # With no game in hand, the address without a date opens today's.
        diary = world.profile[DIARY].playing(None)
        profile = world.profile.updated(DIARY, diary)
        if self.is_dated:
            return Change(profile=profile, request=Go(puzzle_address()))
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

    parent = puzzle_address()

    @classmethod
    def at(cls, world: World, month: date | None) -> Calendar:
        return cls.of(min(month or world.today, world.today))

    @classmethod
    def of(cls, day: date) -> Calendar:
        return cls(day.replace(day=1))

    @property
    def address(self) -> str:
        return puzzle_address(self.asked_for) if self.asked_for else CALENDAR.address(self.month)

    address_to_share = address

    @property
    def has_earlier(self) -> bool:
        return self.month > date.min

    def has_later(self, today: date) -> bool:
        return self.month < today.replace(day=1)

    def subscriptions(self) -> list[Subscription]:
        return [EachMinute()]

    def update(self, event: Event, world: World) -> Change:
        diary = world.profile[DIARY]
        match event:
            case Pressed(Do.EARLIER) if self.has_earlier:
                return Change(Calendar.of(self.month - ONE_DAY))
            case Pressed(Do.LATER) if self.has_later(world.today):
                return Change(Calendar.of(self.month + 31 * ONE_DAY))
            case Pressed(Do.SHARE) if world.today in diary.solved:
                return Change(request=share_result(world.today, diary, world.today))
        return Change()
