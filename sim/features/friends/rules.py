from __future__ import annotations

from dataclasses import dataclass

from sim.app.links import Link, read_link
from sim.app.requests import Go, Share
from sim.app.screen import Change, Screen, World
from sim.features.friends import LINK, new_game
from sim.features.review import REVIEW
from sim.messages import _
from sim.rounds.mode import Aid, Mode
from sim.rounds.round import Round
from sim.ui.addresses import BROKEN


class ByLink(Mode):
    """Each visit is a round of one line."""

    route = LINK
    on_any_board = True
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Screen:
        game, player, *_rest = read_link(path or ["0"], world.points)
        if game.lines and player is game.side_to_move.other:
            sent = Round.start(player, world.seed, game.up_to(len(game.lines) - 1))
            return cls(sent.after(game.lines[-1]))
        if game.is_over:
            return world.features.screen_at(Link(game).address(REVIEW), world)
        return cls(Round.start(game.side_to_move, world.seed, game))

    @property
    def address(self) -> str:
        """With the player's seat, so that a reload does not put them in the friend's."""
        return Link(self.round.game, self.round.player).address(LINK)

    @property
    def address_to_share(self) -> str:
        return (
            Link(self.round.game).address(LINK) if self.round.game.lines else new_game(self.points)
        )

    @property
    def is_under_way(self) -> bool:
        return False  # its address holds all of it

    def price(self, aid: Aid) -> int | None:
        return 0 if aid is Aid.UNDO else None

    def again(self, world: World) -> Change:
        return Change(request=Go(new_game(self.points)))

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "share" and self.round.player_moves:
            if self.round.is_a_draw:
                return Change(request=Share(_("Our game of Sim is drawn."), self.address_to_share))
            is_lost = self.is_over
            text = _("You won our game of Sim.") if is_lost else _("Your turn in our game of Sim.")
            return Change(request=Share(text, self.address_to_share))
        return super().press(action, value, world)


@dataclass(frozen=True)
class BrokenLink(Screen):
    cause: str

    route = BROKEN
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> BrokenLink:
        return cls(*path)

    @property
    def address(self) -> str:
        return ""
