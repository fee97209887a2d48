from __future__ import annotations

from dataclasses import dataclass, replace

from sim.app.notices import Notice
from sim.app.screen import Change, Screen, World
from sim.engine import Game, Opponent, Side, streak_opponent
from sim.features.streak import FAME, STREAK
from sim.features.streak.hall_of_fame import HALL_OF_FAME
from sim.features.streak.runs import RUNS, Run, Runs
from sim.messages import _
from sim.rounds.mode import Mode
from sim.rounds.round import Round
from sim.save.limits import MAX_COUNT
from sim.save.names import tidy_name
from sim.save.profile import Profile

NAME_FIELD = "name"


@dataclass(frozen=True)
class Streak(Mode):
    """The save holds the run; this screen mirrors it."""

    run_seed: int
    earlier_wins: int  # before the game on the board

    route = STREAK
    first_help = "streak"

    @classmethod
    def at(cls, path: list[str], world: World) -> Streak | None:
        return None if path else cls.of(world.profile[RUNS].run or Run(world.seed))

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

    @property
    def against(self) -> str:
        return STREAK

    @property
    def is_under_way(self) -> bool:
        return False  # it is saved after every line

    def follow(self, world: World) -> Streak:
        return Streak.of(world.profile[RUNS].run or Run(self.run_seed))

    def settle(self, before: Round, profile: Profile) -> Profile:
        runs, run = profile[RUNS], Run(self.run_seed, self.score, self.round.game)
        best = max(runs.best or 0, self.score) if self.is_over else runs.best
        return profile.updated(RUNS, Runs(best, run, None if run.has_ended else runs.unsaved_run))

    def again(self, world: World) -> Change:
        run = Run(self.run_seed, self.score, Game()) if self.round.is_won else Run(world.seed)
        runs, name = world.profile[RUNS]._replace(run=run), world.drafts.get(NAME_FIELD)
        ended = None if self.round.is_won else run_to_save(world.profile)
        if not ended or not (ended.score or name):
            return Change(Streak.of(run), world.profile.updated(RUNS, runs))
        profile = world.profile.updated(RUNS, runs._replace(unsaved_run=ended))
        if name is not None:
            fame = replace(profile[HALL_OF_FAME], last_name=tidy_name(name))
            profile = profile.updated(HALL_OF_FAME, fame)
        text = _("Until this run ends, you can still save your last run in the Hall of Fame.")
        return Change(Streak.of(run), profile, Notice(text))

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "save-run" and self.is_over:
            return _save_run(value, world)
        return super().press(action, value, world)


class Fame(Screen):
    route = FAME

    def press(self, action: str, value: str, world: World) -> Change:
        return _save_run(value, world) if action == "save-run" else Change()


def run_to_save(profile: Profile) -> Run | None:
    """The run that ended last, if it is not in the Hall of Fame and would make the list."""
    runs = profile[RUNS]
    run = runs.run if runs.run and runs.run.has_ended else runs.unsaved_run
    return run if run and not run.saved and profile[HALL_OF_FAME].rank_for(run.score) else None


def _save_run(name: str, world: World) -> Change:
    run, runs = run_to_save(world.profile), world.profile[RUNS]
    if run is None:
        return Change()
    fame = world.profile[HALL_OF_FAME].with_run(run, name, world.today)
    runs = Runs(runs.best, replace(run, saved=True) if run is runs.run else runs.run)
    return Change(profile=world.profile.updated(HALL_OF_FAME, fame).updated(RUNS, runs))
