"""A position in which the player threw a win away, set again as a puzzle of one line."""

from __future__ import annotations

from functools import cached_property

from sim.app.links import Link, read_link
from sim.app.requests import Go
from sim.app.screen import Change, World
from sim.engine import Game, Proof, leader
from sim.features.games import GAMES, MISTAKES
from sim.features.games.recording import is_same_position, without
from sim.features.games.saved import MISTAKES_TO_SOLVE
from sim.features.puzzles.rules import Solving, puzzle_round
from sim.features.puzzles.solving import SolvingPage
from sim.messages import _, ngettext
from sim.rounds.round import Round
from sim.save.profile import Profile
from sim.ui.addresses import address_of
from sim.ui.cards import basics, help_card, result_card
from sim.ui.markup import Html, tag
from sim.ui.page import Card
from sim.ui.widgets import paragraphs
from sim.ui.words import sentences


class SecondChance(Solving):
    """It ends at the winning line: an early mistake would otherwise ask for a perfect game."""

    route = MISTAKES
    on_any_board = True

    @classmethod
    def at(cls, path: list[str], world: World) -> SecondChance | None:
        game = read_link(path, world.points).game if path else None
        if game is None or game.is_over or leader(game) is not game.side_to_move:
            return None
        return cls(puzzle_round(game, world.seed))

    @property
    def address(self) -> str:
        return Link(self.round.opening).address(MISTAKES)

    @property
    def retry_path(self) -> tuple[str, ...]:
        return tuple(self.address.split("/")[1:])

    @property
    def is_solved(self) -> bool:
        return bool(self.round.player_moves) and not self.has_gone_wrong

    @property
    def allows_a_draw(self) -> bool:
        return leader(self.round.game) is None

    @cached_property
    def refutation(self) -> Proof | None:
        return None if self.allows_a_draw else super().refutation

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.allows_a_draw or super().is_over

    def settle(self, before: Round, profile: Profile) -> Profile:
        profile = super().settle(before, profile)
        if not self.is_solved or self.had_help:
            return profile
        left = without(self.round.opening, profile[MISTAKES_TO_SOLVE])
        return profile.updated(MISTAKES_TO_SOLVE, left)

    def following(self, profile: Profile) -> Game | None:
        """The next in the list, going round to the start."""
        games, own = profile[MISTAKES_TO_SOLVE], self.round.opening
        place = next((n for n, game in enumerate(games) if is_same_position(game, own)), 0)
        return next(iter(without(own, games[place:] + games[:place])), None)

    def again(self, world: World) -> Change:
        if not self.is_solved:
            return super().again(world)
        game = self.following(world.profile)
        return Change(request=Go(Link(game).address(MISTAKES) if game else address_of(GAMES)))


class SecondChancePage(SolvingPage[SecondChance]):
    def title(self) -> str:
        return _("Your mistakes")

    def back(self) -> str:
        return address_of(GAMES)

    @property
    def is_a_win(self) -> bool:
        return self.mode.is_solved

    def message(self) -> str:
        if self.mode.is_solved:
            return _("That keeps the win.")
        if self.mode.allows_a_draw:
            return _("That lets the other side hold on for a draw.")
        if self.mode.awaits_player and not self.mode.round.shows_hint:
            return _("You once let a win slip here. Find a line that keeps it.")
        return super().message()

    def card(self) -> Html:
        if self.mode.is_solved:
            return self._solved_card()
        if self.mode.allows_a_draw:
            text = tag("p", self.message())
            return result_card(_("Not that line"), text, again=_("Try again"), also=self.offers())
        return self.missed_card()

    def _solved_card(self) -> Html:
        count = len(self.state.profile[MISTAKES_TO_SOLVE])
        if self.mode.had_help:
            title, rest = _("Solved with help"), _("It will come back until you find it alone.")
        elif count:
            title = _("Solved!")
            rest = ngettext("{count} position is left.", "{count} positions are left.", count)
        else:
            title, rest = _("Solved!"), _("You have put every mistake right.")
        again = _("Next puzzle") if self.mode.following(self.state.profile) else _("My games")
        return result_card(title, tag("p", sentences(self.message(), rest)), again=again, also=None)


def how_to() -> Card:
    task = _(
        "In one of your games you could have won from this position, and drew a line that let the "
        "win go. Find a line that keeps it. The position comes back until you do so without help."
    )
    return help_card(_("Your mistakes"), paragraphs(task), basics())
