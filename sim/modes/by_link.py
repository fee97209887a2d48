"""Play a friend by sending addresses back and forth. Each visit is a round of one line."""

from __future__ import annotations

from sim.engine import Game
from sim.modes.review import Review
from sim.play.links import Link, read_link
from sim.play.mode import Aid, Mode
from sim.play.round import Round
from sim.play.screen import Change, Go, Screen, Share, World

NEW_GAME = "#/link"


class ByLink(Mode):
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Screen:
        game, player, _ = read_link(path) if path else Link(Game())
        if game.lines and player is game.side_to_move.other:
            sent = Round.start(player, world.seed, game.up_to(len(game.lines) - 1))
            return cls(sent.after(game.lines[-1]))
        if game.is_over:
            return Review.of(Link(game))
        return cls(Round.start(game.side_to_move, world.seed, game))

    @property
    def address(self) -> str:
        """For the friend."""
        return Link(self.round.game).address("link") if self.round.game.lines else NEW_GAME

    @property
    def own_address(self) -> str:
        """For a reload, which must not seat the player in the friend's place."""
        return Link(self.round.game, self.round.player).address("link")

    def way_back(self, address: str) -> str:
        return self.own_address

    def price(self, aid: Aid) -> int | None:
        return 0 if aid is Aid.UNDO else None

    def again(self, world: World) -> Change:
        return Change(request=Go(NEW_GAME))

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "share" and self.round.player_moves:
            text = "You won our game of Sim." if self.is_over else "Your turn in our game of Sim."
            return Change(request=Share(text, self.address))
        return super().press(action, value, world)
