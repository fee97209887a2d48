"""The page of a proof that is being played out."""

from sim.app.preferences import PREFERENCES
from sim.app.state import State
from sim.coach.count import count_for_the_ear, count_pencils, count_text
from sim.coach.walk import Walk
from sim.engine import Side
from sim.messages import _
from sim.ui.board import Board, BoardState
from sim.ui.drawing import drawing_of
from sim.ui.markup import Html, join, tag
from sim.ui.page import Page
from sim.ui.widgets import bar, button, icon, previous_turn, row
from sim.ui.words import (
    colour,
    colour_names,
    how_it_ended,
    line_name,
    names_for,
    position_text,
    sentences,
)


def walk_page(state: State, walk: Walk, player: Side | None, way_on: Html | None = None) -> Page:
    game, count, title = walk.shown, walk.count, _("Why?")
    message = count_text(game, count, player) if count else _step_text(walk, player)
    phase: BoardState = "yours" if walk.takes_a_defence else "over" if walk.is_at_end else "waiting"
    warns = state.profile[PREFERENCES].warning_rings
    drawing = drawing_of(game, pencils=count_pencils(count) if count else {})
    return Page(
        name="round coach",
        title=title,
        bar=bar(title, back=state.origin),
        content=join(
            tag("p.message", message),
            position_text(game, colour_names()),
            count_for_the_ear(count) if count else None,
        ),
        board=Board(drawing, phase, game.side_to_move, game.safe_lines() if warns else None),
        panel=join(_steps(walk), row(button("close", _("Done")), way_on)),
        announcement=message,
    )


def _steps(walk: Walk) -> Html:
    back = previous_turn("proof-back", is_off=walk.step == walk.start)
    if not walk.is_at_end:
        return row(back, button("why", _("Next turn"), icon("chevron-right")))
    return row(
        back, button("defend", _("Try another defence")) if walk.before_a_defence() else None
    )


def _step_text(walk: Walk, player: Side | None) -> str:
    game, loser = walk.shown, walk.winner.other
    if game.is_over:
        you = player if player is loser else None
        return how_it_ended(game, names_for(you, colour_names()[walk.winner].text), letters=True)
    if not walk.takes_a_defence:
        invitation = ""
    elif player is loser:
        invitation = _("Can you escape? Draw any line to see it answered.")
    else:
        invitation = _("Draw any line for {loser} to see it answered.", loser=colour(loser))
    if walk.step > walk.start:
        return sentences(_latest_line(walk, player), invitation)
    if player is walk.winner:
        verdict = _("From here you ({winner}) win with best play.", winner=colour(walk.winner))
    else:
        verdict = _("From here {winner} wins with best play.", winner=colour(walk.winner))
    return sentences(verdict, invitation or _("Watch how."))


def _latest_line(walk: Walk, player: Side | None) -> str:
    game = walk.shown
    side, line = game.side_to_move.other, line_name(game.lines[-1])
    name, is_you = colour_names()[side].text, side is player
    if side is walk.winner:
        return (
            _("You draw {line}.", line=line)
            if is_you
            else _("{name} draws {line}.", name=name, line=line)
        )
    if walk.step - 1 in walk.tried:
        return (
            _("You try {line}.", line=line)
            if is_you
            else _("{name} tries {line}.", name=name, line=line)
        )
    if is_you:
        return _("Your best defence is {line}.", line=line)
    return _("{name}'s best defence is {line}.", name=name, line=line)
