"""A mode is a screen with a round on it. It answers a few questions; this class does the rest."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, NamedTuple

from sim.engine import Hint, Line, Opponent, choose, hint_for
from sim.play.round import Round
from sim.play.screen import Change, Screen, World
from sim.player.profile import Profile


class Aid(StrEnum):
    UNDO = "undo"
    HINT = "hint"
    RESTART = "restart"


class Offer(NamedTuple):
    price: int
    refusal: str  # why the aid is off, or "" if it is on


@dataclass(frozen=True)
class Mode(Screen):
    round: Round

    pause_ms: ClassVar[int] = 400  # before the computer draws
    needs_letters: ClassVar[bool] = False  # on the points, whatever the setting

    # The questions. A mode overrides those that it answers differently.

    @property
    def opponent(self) -> Opponent | None:
        """Who draws when it is not a person's turn."""
        return None

    @property
    def is_over(self) -> bool:
        return self.round.game.is_over

    @property
    def awaits_player(self) -> bool:
        return self.round.is_players_turn and not self.is_over

    @property
    def hint(self) -> Hint | None:
        return hint_for(self.round.game)

    def price(self, aid: Aid) -> int | None:
        """What an aid costs now, or None if this mode has no such aid."""
        return None

    def settle(self, before: Round, profile: Profile) -> Profile:
        """The profile, now that the round has gone from `before` to `self.round`."""
        return profile

    def again(self, world: World) -> Change:
        """What the result card leads on to."""
        round_ = Round.start(self.round.player, world.seed, self.round.opening)
        return Change(replace(self, round=round_))

    # The same for every mode.

    @property
    def owes_reply(self) -> bool:
        return not (self.is_over or self.awaits_player or self.opponent is None)

    @property
    def is_under_way(self) -> bool:
        return bool(self.round.has_begun or self.round.hinted) and not self.round.is_won

    def costly_actions(self, profile: Profile) -> list[str]:
        return [aid for aid in Aid if self.price(aid)]

    def draw(self, line: Line, world: World) -> Change:
        return self._go_to(self.round.after(line), world.profile)

    def reply(self, world: World) -> Change:
        if self.opponent is None:
            return Change()
        return self.draw(choose(self.opponent, self.round.game, self.round.dice()), world)

    def offer(self, aid: Aid, profile: Profile) -> Offer | None:
        price = self.price(aid)
        if price is None:
            return None
        if aid is Aid.HINT and self.round.game.position in self.round.hinted:
            price = 0
        shortfall = price - profile.wallet.coins
        too_dear = f"Need {shortfall} more" if shortfall > 0 else ""
        return Offer(price, self._obstacle(aid) or too_dear)

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "again" and self.is_over:
            return self.again(world)
        if action in tuple(Aid):
            return self._use(Aid(action), world)
        return Change()

    def _obstacle(self, aid: Aid) -> str:
        if aid is Aid.UNDO:
            return "" if self.round.player_moves else "Nothing to undo"
        if self.is_over:
            return "Round is over"
        if aid is Aid.RESTART:
            return "Nothing drawn" if self.round.game == self.round.opening else ""
        if not self.awaits_player:
            return "Not your turn"
        if self.round.shows_hint:
            return "On the board"
        return "" if self.round.game.safe_lines() else "No safe line"

    def _use(self, aid: Aid, world: World) -> Change:
        offer = self.offer(aid, world.profile)
        if offer is None or offer.refusal:
            return Change()
        profile = replace(world.profile, wallet=world.profile.wallet.spend(offer.price))
        match aid:
            case Aid.UNDO:
                return self._go_to(self.round.undone(), profile)
            case Aid.HINT:
                return self._go_to(self.round.with_hint(), profile)
            case Aid.RESTART:
                return self._go_to(self.round.restarted(world.seed), profile)

    def _go_to(self, round_: Round, profile: Profile) -> Change:
        mode = replace(self, round=round_)
        return Change(mode, mode.settle(self.round, profile))
