from sim.app.feature import View
from sim.features.streak import FAME, fame
from sim.features.streak.hall_of_fame import HALL_OF_FAME, PLACES
from sim.features.streak.rules import Fame, Streak, run_to_save
from sim.features.streak.runs import RUNS
from sim.messages import _
from sim.rounds.page import RoundPage
from sim.rounds.parts import seats
from sim.ui.addresses import address_of
from sim.ui.cards import DRAWING, IDEA, KINDS, help_card, result_card, rings
from sim.ui.demonstration import demonstration
from sim.ui.markup import Html, filled, tag
from sim.ui.page import Card
from sim.ui.widgets import paragraphs
from sim.ui.words import sentences


class StreakPage(RoundPage[Streak]):
    name = "streak"

    def title(self) -> str:
        return _("Streak")

    def opponent_name(self) -> str:
        return _("AI")

    def beside_title(self) -> Html:
        best = self.state.profile[RUNS].best
        score = _score(_("Score"), self.mode.score, "score")
        return tag("p.scores", score, " ", _score(_("Best"), "-" if best is None else best, "best"))

    def status(self) -> Html:
        return seats(self.mode, self.names, counters=True, names_colours=False)

    def result(self) -> Html:
        score, also = self.mode.score, self.offers()
        if self.mode.round.is_won:
            text = tag(
                "p", sentences(self.how_it_ended(), _("It will be sharper in the next game."))
            )
            title = _("You win! Score {score}", score=score)
            return result_card(title, text, again=_("Next game"), also=also)
        title = _("Run over. Score {score}", score=score)
        if not run_to_save(self.state.profile):
            return result_card(title, self._standing(), again=_("New run"), also=also)
        save, again = ("primary", "plain") if score else ("plain", "primary")
        form = fame.saving_form(self.state, look=save)
        return result_card(title, form, again=_("New run"), also=also, again_look=again)

    def _standing(self) -> Html:
        run = self.state.profile[RUNS].run
        rank = self.state.profile[HALL_OF_FAME].rank_of(run) if run else None
        if rank is None:
            text = _("This run does not make the best {most} in the {hall}.")
        elif self.state.store.is_behind:
            text = _(
                "It is number {rank} in the {hall} for now, but this browser could not store it."
            )
        else:
            text = _("Saved as number {rank} in the {hall}.")
        hall = tag("a", _("Hall of Fame"), href=address_of(FAME))
        return tag("p.saving", filled(text, rank=rank, most=PLACES, hall=hall), role="status")


def how_to() -> Card:
    return help_card(
        _("How Streak works"),
        demonstration(),
        paragraphs(
            _(
                "Beat the AI as often as you can. It makes fewer mistakes after each of your "
                "wins, and one loss ends the run. You draw first, in orange."
            ),
            sentences(_(IDEA), _(DRAWING)),
        ),
        rings(),
        tag("h3", _("Tips")),
        paragraphs(
            _(
                "The counters beside You and AI show each side's safe lines. Whoever runs out "
                "first loses, so watch both: a good line takes one from the AI, and few from you."
            ),
            _("Open with three lines that share no point. They forbid nothing."),
            sentences(_(KINDS), _("Spend shared lines first.")),
        ),
        tag("h3", _("History")),
        paragraphs(
            _(
                "Gustavus Simmons published Sim in 1969. Ramsey theory shows that it cannot be "
                "drawn, and computer searches in the 1970s gave the win to the second player."
            )
        ),
    )


def _score(label: str, score: int | str, value: str) -> Html:
    return tag("span", tag("small", label, " "), tag("b", score, data_value=value))


VIEWS = View(Streak, StreakPage.of, how_to), View(Fame, fame.page, how_to)
