"""Playing on from any position, off the record."""

from __future__ import annotations

from dataclasses import dataclass

from sim.app.links import Damage, Link, LinkError, read_link
from sim.app.screen import World
from sim.engine import HARD, Opponent
from sim.features.review import TRY
from sim.messages import _
from sim.rounds.levels import OPPONENTS, TITLES
from sim.rounds.mode import Aid, Mode
from sim.rounds.page import RoundPage
from sim.rounds.round import Round
from sim.ui.cards import result_card
from sim.ui.markup import Html, tag
from sim.ui.words import sentences


@dataclass(frozen=True)
class Practice(Mode):
    level: str
    source: tuple[str, ...] = ()  # as in `Link`, and handed on to its review

    route = TRY
    on_any_board = True
    is_detour = True
    comes_by_link = True

    @classmethod
    def at(cls, path: list[str], world: World) -> Practice:
        link = read_link(path, world.points)
        if link.game.is_over:
            raise LinkError(Damage.FINISHED)
        round_ = Round.start(link.player or link.game.side_to_move, world.seed, link.game)
        return cls(round_, link.level, link.source)

    @property
    def address(self) -> str:
        link = Link(self.round.opening, self.round.player, level=self.level, source=self.source)
        return link.address(TRY)

    @property
    def opponent(self) -> Opponent:
        return OPPONENTS.get(self.level, HARD)

    def price(self, aid: Aid) -> int:
        return 0


class PracticePage(RoundPage[Practice]):
    def title(self) -> str:
        return _("Practice")

    def opponent_name(self) -> str:
        return _(TITLES.get(self.mode.level, TITLES["hard"]))

    def played(self) -> Link:
        return super().played()._replace(level=self.mode.level, source=self.mode.source)

    def result(self) -> Html:
        title = _("You win!") if self.mode.round.is_won else _("The computer wins")
        text = tag("p", sentences(self.how_it_ended(), _("This round was off the record.")))
        return result_card(title, text, again=_("Try again"), also=self.undo_and_offers())
