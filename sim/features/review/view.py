from sim.app.feature import Occasion, View
from sim.app.links import Link
from sim.app.state import State
from sim.coach.mistakes import Mistake, leaders, mistakes
from sim.coach.verdicts import verdict_badges, verdicts_key, verdicts_switch
from sim.coach.walk_page import walk_page
from sim.engine import leader
from sim.features.review.explanation import explanation
from sim.features.review.practice import Practice, PracticePage
from sim.features.review.rules import Review
from sim.messages import _
from sim.ui.board import Board
from sim.ui.cards import help_card
from sim.ui.drawing import Drawing, Pencil, corners_of, drawing_of
from sim.ui.markup import Html, flag, join, tag
from sim.ui.page import Card, Page
from sim.ui.qr import qr_button
from sim.ui.widgets import bar, button, icon, link, next_turn, paragraphs, previous_turn, row
from sim.ui.words import badges_text, colour, colour_names, last_line, position_text, sentences


def page(state: State, review: Review) -> Page:
    if review.walk:
        return walk_page(state, review.walk, review.link.player, _retry(review))
    game, names, title = review.shown, colour_names(), _("Review")
    has_badges = review.shows_verdicts and not game.is_over
    message = verdicts_key(game) if has_badges else explanation(review)
    drawing = drawing_of(game, badges=verdict_badges(game)) if has_badges else _calm(review)
    label = _("Share the puzzle") if review.puzzle_instead else _("Share this review")
    share = button("share", icon("share-2"), look="round", aria_label=label)
    elsewhere = state.features.offers(
        Occasion.AT_A_POSITION, Link(review.link.game, start=review.step, source=review.link.source)
    )
    return Page(
        name="round coach review",
        title=title,
        bar=bar(title, back=state.origin, extra=join(qr_button(review.to_share.address), share)),
        content=join(
            tag("p.message", message), position_text(game, names), badges_text(drawing.badges)
        ),
        board=Board(drawing, turn=game.side_to_move),
        panel=join(
            _stepper(review),
            row(
                button("why", _("Why?"), look="primary", is_off=not review.can_prove),
                _retry(review, look="plain"),
            ),
            row(verdicts_switch(review.shows_verdicts), elsewhere),
        ),
        announcement=sentences(last_line(game, names), message),
    )


def how_to() -> Card:
    return help_card(
        _("Reading a review"),
        paragraphs(
            _(
                "A review opens on the thing most worth learning. A cross marks the line that was "
                "drawn, and a tick marks a better one."
            ),
            _(
                "“Why?” plays on until the result can be counted: one side has lines that "
                "the other "
                "cannot take, and the other runs out of safe lines first."
            ),
            _(
                "The strip shows who could win after each turn: up for red, down for blue, "
                "and level for a draw. "
                "A ! marks a mistake. Slide along it, or use the arrows."
            ),
            _("“Verdicts” labels every free line with whether it wins, and for whom it is safe."),
        ),
    )


def _calm(review: Review) -> Drawing:
    mistake = review.coming_mistake
    return _both_lines(mistake) if mistake else drawing_of(review.shown)


def _both_lines(mistake: Mistake) -> Drawing:
    before, side = mistake.before, mistake.side
    pencils = {
        str(mistake.line): Pencil(side, "played"),
        str(mistake.better): Pencil(side, "better"),
    }
    shown = drawing_of(before)
    triangles = dict.fromkeys(corners_of(before.after(mistake.line)), side)
    return Drawing(shown.shape, shown.owners, triangles=triangles, pencils=pencils)


def _retry(review: Review, look: str = "primary") -> Html:
    retry = None if review.link.source else review.retry
    if not review.link.source and leader(retry.game if retry else review.shown.up_to(0)) is None:
        label = _("Try for a draw")
    elif review.link.source or (retry and retry.player is review.link.player):
        label = _("Try again")
    elif retry and retry.player:
        label = _("Try it as {colour}", colour=colour(retry.player))
    else:
        label = _("Try going second")
    return link(review.retry_address, label, look=look, data_action="retry")


def _stepper(review: Review) -> Html:
    ahead, steps = leaders(review.link.game), review.steps
    marked = {mistake.number for mistake in mistakes(review.link)}
    cells = [
        tag(
            f"span.{ahead[step] or 'level'}",
            "!" * (step in marked),
            data_shown=flag(step == review.step),
        )
        for step in steps
    ]
    remark = _("The last line was a mistake.") if review.step in marked else ""
    slider = tag(
        "input",
        type="range",
        min=steps[0],
        max=steps[-1],
        value=review.step,
        data_action="step",
        aria_label=_("Turns played"),
        aria_valuetext=sentences(
            _("{done} of {total}.", done=review.step, total=steps[-1]), remark
        ),
    )

    earlier, later = review.step - 1, review.step + 1
    key = _("After turn {number}. Bars show who can win; ! is a mistake.", number=review.step)
    return tag(
        "div.stepper",
        previous_turn("step", is_off=earlier not in steps, value=str(earlier)),
        tag("div.strip", slider, tag("div.cells", cells, aria_hidden="true")),
        next_turn("step", is_off=later not in steps, value=str(later)),
        tag("p.caption", key if review.step else _("Bars show who can win; ! is a mistake.")),
    )


VIEWS = View(Review, page, how_to), View(Practice, PracticePage.of)
