from __future__ import annotations

from dataclasses import dataclass, replace

from sim.app.screen import Change, Screen, World
from sim.app.wallet import WALLET
from sim.engine import Opponent, Side
from sim.features.classic import PLAY
from sim.features.classic.prices import LEVELS, PRICES, Level
from sim.features.classic.saved import PLAYER_STARTS, RECORDS
from sim.rounds.mode import Aid, Mode
from sim.rounds.round import Round
from sim.save.profile import Profile
from sim.ui.addresses import MENU, address_of

TWO_PLAYERS = address_of(PLAY, "two")

_OUTCOMES = {Side.FIRST: "red", Side.SECOND: "blue"}


class Menu(Screen):
    route = MENU


@dataclass(frozen=True)
class Classic(Mode):
    """Against the computer, for coins."""

    level: Level

    route = PLAY
    first_help = "classic"

    @classmethod
    def at(cls, path: list[str], world: World) -> Classic | None:
        level = LEVELS.get("/".join(path))
        return cls(_new_round(world), level) if level else None

    @property
    def address(self) -> str:
        return level_address(self.level)

    @property
    def opponent(self) -> Opponent:
        return self.level.opponent

    def price(self, aid: Aid) -> int | None:
        if aid is Aid.UNDO and self.round.is_won:
            return None  # or a round could pay twice
        if aid is Aid.RESTART and len(self.round.player_moves) < 2:
            return 0
        return PRICES[aid]

    def settle(self, before: Round, profile: Profile) -> Profile:
        if self.round.has_begun and not before.has_begun:
            profile = profile.updated(PLAYER_STARTS, self.round.player is Side.SECOND)
        if self.round.is_won:
            profile = profile.updated(WALLET, profile[WALLET].earn(self.level.prize))
            return _recorded(profile, self.level.name, "won", 1)
        losses = self.round.game.is_over - before.game.is_over  # -1 when a loss is undone
        return _recorded(profile, self.level.name, "lost", losses)

    def again(self, world: World) -> Change:
        return Change(replace(self, round=_new_round(world)))


class TwoPlayers(Mode):
    """Two people on one device. Aids are free, and nobody earns coins."""

    route = PLAY
    first_help = "classic"

    @classmethod
    def at(cls, path: list[str], world: World) -> TwoPlayers | None:
        is_own = address_of(PLAY, *path) == TWO_PLAYERS
        return cls(Round.start(None, world.seed)) if is_own else None

    @property
    def address(self) -> str:
        return TWO_PLAYERS

    def price(self, aid: Aid) -> int:
        return 0

    def settle(self, before: Round, profile: Profile) -> Profile:
        for winner, rounds in ((before.game.winner, -1), (self.round.game.winner, 1)):
            if winner:
                profile = _recorded(profile, "two_players", _OUTCOMES[winner], rounds)
        return profile


def level_address(level: Level) -> str:
    return address_of(PLAY, level.name)


def wins_of(side: Side, profile: Profile) -> int:
    """Between two players."""
    return profile[RECORDS].count("two_players", _OUTCOMES[side])


def _new_round(world: World) -> Round:
    return Round.start(Side.FIRST if world.profile[PLAYER_STARTS] else Side.SECOND, world.seed)


def _recorded(profile: Profile, record: str, outcome: str, rounds: int) -> Profile:
    return profile.updated(RECORDS, profile[RECORDS].plus(record, outcome, rounds))
