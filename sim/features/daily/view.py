from sim.app.feature import View
from sim.features.daily.rules import Daily
from sim.features.daily.saved import DIARY
from sim.features.puzzles.solving import SolvingPage, how_to
from sim.messages import _, ngettext
from sim.ui.cards import result_card
from sim.ui.markup import Html, tag
from sim.ui.widgets import button, figure, icon
from sim.ui.words import sentences


class DailyPage(SolvingPage[Daily]):
    @property
    def is_todays(self) -> bool:
        return self.mode.day == self.state.today

    @property
    def days_in_a_row(self) -> int:
        return self.state.profile[DIARY].days_in_a_row(self.mode.day)

    def title(self) -> str:
        return _("Daily")

    def beside_title(self) -> Html:
        days = figure(_("Days in a row: {count}"), self.days_in_a_row)
        return tag("p.purse", icon("flame"), days)

    def message(self) -> str:
        if self.is_todays or self.mode.is_over:
            return super().message()
        earlier = _("The puzzle of {day} still counts.", day=self.mode.day)
        return sentences(earlier, super().message())

    def controls(self) -> Html | None:
        return None if self.is_todays else button("today", _("Skip to today"))

    def result(self) -> Html:
        if not self.mode.round.is_won:
            return self.missed_card(self.controls())
        tries = self.mode.misses(self.state.profile) + 1
        text = sentences(
            self.moral(),
            _("{day}, on try {tries}.", day=self.mode.day, tries=tries),
            ngettext("{count} day in a row.", "{count} days in a row.", self.days_in_a_row),
        )
        again = _("More puzzles") if self.is_todays else _("Today's puzzle")
        also = button("share", icon("share-2"), _("Share")), self.offers()
        is_helped = self.mode.day in self.state.profile[DIARY].helped
        return result_card(
            _("Solved with help") if is_helped else _("Solved!"),
            tag("p", text),
            again=again,
            also=also,
        )


VIEWS = (View(Daily, DailyPage.of, how_to),)
