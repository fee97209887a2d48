"""What the page of any puzzle says, a numbered one or the day's."""

from typing import TypeVar

from sim.features.puzzles.rules import Solving
from sim.messages import _
from sim.rounds.page import RoundPage
from sim.ui.cards import basics, help_card, result_card
from sim.ui.markup import Html, tag
from sim.ui.page import Card
from sim.ui.widgets import paragraphs
from sim.ui.words import colour_names, last_line, line_name

S = TypeVar("S", bound=Solving)


class SolvingPage(RoundPage[S]):
    def message(self) -> str:
        mode = self.mode
        if mode.has_gone_wrong and not mode.is_over:
            if not self.shows_letters():
                return _("That line loses. Watch how, even with your best defence.")
            line = line_name(mode.wrong_line)
            return _("{line} loses. Watch how, even with your best defence.", line=line)
        if not mode.awaits_player:
            return super().message()
        if mode.round.player_moves:
            return _("Right. Now finish the win.")
        return _("Find the one winning line.")

    def announcement(self, message: str) -> str:
        """After a wrong line the computer draws for both sides, so neither is called "you"."""
        if not self.mode.has_gone_wrong or self.game.lines[-1] is self.mode.wrong_line:
            return super().announcement(message)
        return last_line(self.game, colour_names(), letters=self.shows_letters())

    def missed_card(self, way_out: Html | None = None) -> Html:
        if self.shows_letters():
            text = _("After {line}, no defence holds.", line=line_name(self.mode.wrong_line))
        else:
            text = _("After your line, no defence holds.")
        also = way_out, self.offers()
        return result_card(_("Not that line"), tag("p", text), again=_("Try again"), also=also)


def how_to() -> Card:
    task = _(
        "Exactly one line wins. Find it, then finish the win against the best defence. "
        "After a wrong line you see how it loses, and can try again."
    )
    return help_card(_("How puzzles work"), paragraphs(task), basics())
