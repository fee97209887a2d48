from __future__ import annotations

from dataclasses import dataclass, replace

from sim.app.links import Damage, Link, LinkError, read_link
from sim.app.requests import Share
from sim.app.screen import Change, Screen, World
from sim.engine import HARD, Game, Opponent
from sim.features.review import REVIEW, TRY
from sim.features.review.mistakes import turning_point
from sim.messages import _
from sim.rounds.mode import Aid, Mode
from sim.rounds.round import Round


@dataclass(frozen=True)
class Review(Screen):
    """Steps through a finished game with the solver looking on."""

    link: Link
    step: int  # how many lines are shown

    route = REVIEW
    is_detour = True
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Review:
        """Opens just before the turning point, if there was one."""
        link = read_link(path)
        if not link.game.is_over:
            raise LinkError(Damage.UNFINISHED)
        mistake = turning_point(link.game, link.start)
        return cls(link, len((mistake.before if mistake else link.game).lines))

    @property
    def address(self) -> str:
        return self.link.address(REVIEW)

    @property
    def steps(self) -> range:
        return range(self.link.start, len(self.link.game.lines) + 1)

    @property
    def shown(self) -> Game:
        return self.link.game.up_to(self.step)

    @property
    def retry_address(self) -> str:
        """Where to play on from the step shown, or from before the line that ended the game."""
        game = self.link.game.up_to(min(self.step, self.steps[-2]))
        return Link(game, self.link.player or game.side_to_move).address(TRY)

    def press(self, action: str, value: str, world: World) -> Change:
        if action == "step" and value in map(str, self.steps):
            return Change(replace(self, step=int(value)))
        if action == "share":
            address = self.link._replace(player=None).address(REVIEW)
            return Change(request=Share(_("A game of Sim, line by line."), address))
        return Change()


class Practice(Mode):
    """Plays on from any position against Hard, off the record."""

    route = TRY
    is_detour = True
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Practice:
        link = read_link(path)
        if link.game.is_over:
            raise LinkError(Damage.FINISHED)
        return cls(Round.start(link.player or link.game.side_to_move, world.seed, link.game))

    @property
    def address(self) -> str:
        return Link(self.round.opening, self.round.player).address(TRY)

    @property
    def opponent(self) -> Opponent:
        return HARD

    def price(self, aid: Aid) -> int:
        return 0
