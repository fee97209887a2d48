"""One run of games against an AI that hardens. The save holds the run; this screen mirrors it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from sim.engine import Game, Opponent, Side, streak_opponent
from sim.play.mode import Mode
from sim.play.round import Round
from sim.play.screen import Change, Notice, Screen, World
from sim.player.limits import MAX_COUNT
from sim.player.names import tidy_name
from sim.player.profile import Profile
from sim.player.run import Run

NAME_FIELD = "name"

_STILL_ON_OFFER = Notice("Until this run ends, you can still save the last in the Hall of Fame.")


@dataclass(frozen=True)
class Streak(Mode):
    run_seed: int
    earlier_wins: int  # before the game on the board

    first_help = "streak"

    @classmethod
    def at(cls, path: list[str], world: World) -> Streak | None:
        return None if path else cls.of(world.profile.run or Run(world.seed))

    @classmethod
    def of(cls, run: Run) -> Streak:
        earlier_wins = max(run.score - (run.game.winner is Side.FIRST), 0)
        round_ = Round.start(Side.FIRST, run.seed + earlier_wins)
        has_begun = bool(run.game.lines)
        return cls(replace(round_, game=run.game, has_begun=has_begun), run.seed, earlier_wins)

    @property
    def score(self) -> int:
        return min(self.earlier_wins + self.round.is_won, MAX_COUNT)

    @property
    def opponent(self) -> Opponent:
        return streak_opponent(self.earlier_wins)

    def follow(self, world: World) -> Streak:
        return Streak.of(world.profile.run or Run(self.run_seed))

    def settle(self, before: Round, profile: Profile) -> Profile:
        best = max(profile.best or 0, self.score) if self.is_over else profile.best
        run = Run(self.run_seed, self.score, self.round.game)
        unsaved = None if run.has_ended else profile.unsaved_run
        return replace(profile, run=run, best=best, unsaved_run=unsaved)

    def again(self, world: World) -> Change:
        profile, ended = world.profile, run_to_save(world.profile)
        if self.round.is_won:
            run = Run(self.run_seed, self.score, Game())
            return Change(Streak.of(run), replace(profile, run=run))
        run, name = Run(world.seed), world.drafts.get(NAME_FIELD)
        if not ended or not (ended.score or name):
            return Change(Streak.of(run), replace(profile, run=run))
        fame = profile.fame if name is None else replace(profile.fame, last_name=tidy_name(name))
        kept = replace(profile, run=run, unsaved_run=ended, fame=fame)
        return Change(Streak.of(run), kept, _STILL_ON_OFFER)

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "save-run" and self.is_over:
            return _save_run(value, world)
        return super().press(action, value, world)


class Fame(Screen):
    def press(self, action: str, value: str, world: World) -> Change:
        return _save_run(value, world) if action == "save-run" else Change()


def run_to_save(profile: Profile) -> Run | None:
    """The run that ended last, if it is not in the Hall of Fame and would make the list."""
    run = profile.run if profile.run and profile.run.has_ended else profile.unsaved_run
    return run if run and not run.saved and profile.fame.rank_for(run.score) else None


def _save_run(name: str, world: World) -> Change:
    run = run_to_save(world.profile)
    if run is None:
        return Change()
    fame = world.profile.fame.with_run(run, name, world.today)
    profile = replace(world.profile, fame=fame, unsaved_run=None)
    return Change(
        profile=replace(profile, run=replace(run, saved=True)) if run is profile.run else profile
    )
