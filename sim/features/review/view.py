from sim.app.feature import View
from sim.app.links import Link
from sim.app.state import State
from sim.engine import leader, winning_lines
from sim.features.review.explanation import explanation
from sim.features.review.mistakes import leaders
from sim.features.review.rules import Practice, Review
from sim.messages import _
from sim.rounds.page import RoundPage
from sim.ui.board import Board
from sim.ui.cards import KINDS, help_card, result_card
from sim.ui.drawing import Badge, drawing_of
from sim.ui.markup import Html, flag, join, tag
from sim.ui.page import Card, Page
from sim.ui.widgets import bar, button, icon, link, paragraphs, row
from sim.ui.words import badges_text, colour, colour_names, last_line, position_text, sentences


class PracticePage(RoundPage[Practice]):
    def title(self) -> str:
        return _("Practice")

    def played(self) -> Link:
        return Link(self.game, self.mode.round.player)

    def result(self) -> Html:
        title = _("You win!") if self.mode.round.is_won else _("The computer wins")
        text = tag("p", sentences(self.how_it_ended(), _("This round was off the record.")))
        return result_card(title, text, again=_("Try again"), also=self.undo_and_offers())


def page(state: State, screen: Review) -> Page:
    game, names, title = screen.shown, colour_names(), _("Review")
    wins = winning_lines(game)
    kinds = {} if game.is_over else game.kinds()
    badges = {str(line): Badge(kind, line in wins) for line, kind in kinds.items()}
    share = button("share", icon("share-2"), look="round", aria_label=_("Share this review"))
    retry = link(
        screen.retry_address, _("Try again from here"), look="primary", data_action="retry"
    )
    return Page(
        name="round review",
        title=title,
        bar=bar(title, back=state.origin, extra=share),
        content=join(
            tag("p.message", explanation(screen.link)),
            position_text(game, names),
            badges_text(badges),
        ),
        board=Board(drawing_of(game, badges=badges), turn=game.side_to_move),
        panel=join(_stepper(screen), row(tag("p.caption", _caption(screen)), retry)),
        announcement=sentences(last_line(game, names), _caption(screen)),
    )


def how_to() -> Card:
    return help_card(
        _("Reading a review"),
        paragraphs(
            _(
                "The strip shows who was winning after each line: up for red, down for blue. "
                "A ! marks a line that threw a win away. Slide along it, or use the arrows."
            ),
            _(
                "On the board, a tick or a cross says whether a free line wins or loses for the "
                "side to move. The word beside it gives its kind."
            ),
            _(KINDS),
        ),
    )


def _caption(screen: Review) -> str:
    game = screen.shown
    if game.is_over:
        name = colour_names()[game.side_to_move].text
        return _("Line {number}. {name} has won.", number=screen.step, name=name)
    values = {"number": screen.step + 1, "colour": colour(game.side_to_move)}
    if leader(game) is game.side_to_move:
        return _("Line {number}: {colour} to draw, and can win.", **values)
    return _("Line {number}: {colour} to draw, and is losing.", **values)


def _stepper(screen: Review) -> Html:
    ahead, steps = leaders(screen.link.game), screen.steps
    mistakes = {step for step in steps[1:] if ahead[step] is not ahead[step - 1]}
    cells = [
        tag(f"span.{ahead[step]}", "!" * (step in mistakes), data_shown=flag(step == screen.step))
        for step in steps
    ]
    remark = _("The last line threw a win away.") if screen.step in mistakes else ""
    slider = tag(
        "input",
        type="range",
        min=steps[0],
        max=steps[-1],
        value=screen.step,
        data_action="step",
        aria_label=_("Lines drawn"),
        aria_valuetext=sentences(
            _("{done} of {total}.", done=screen.step, total=steps[-1]), remark
        ),
    )

    def arrow(step: int, picture: Html, label: str) -> Html:
        is_off = step not in steps
        return button(
            "step", picture, look="round", is_off=is_off, value=str(step), aria_label=label
        )

    return tag(
        "div.stepper",
        arrow(screen.step - 1, icon("chevron-left"), _("Previous line")),
        tag("div.strip", slider, tag("div.cells", cells, aria_hidden="true")),
        arrow(screen.step + 1, icon("chevron-right"), _("Next line")),
    )


VIEWS = View(Review, page, how_to), View(Practice, PracticePage.of)
