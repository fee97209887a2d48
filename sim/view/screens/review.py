from sim.app.state import State
from sim.engine import Side, leader, winning_lines
from sim.engine.analysis import Cause, Mistake, leaders, safe_lines_kept, turning_point
from sim.modes.review import Review
from sim.view.board import Badge, Board
from sim.view.cards import KINDS, help_card, paragraphs
from sim.view.markup import Html, flag, join, tag
from sim.view.page import Card, Page
from sim.view.round import free_lines_text, position
from sim.view.widgets import bar, button, icon, link, row
from sim.view.words import COLOURS, count_of, last_line, line_name


def page(state: State, screen: Review) -> Page:
    game = screen.shown
    wins = winning_lines(game)
    kinds = {} if game.is_over else game.kinds()
    badges = {line: Badge(kind, line in wins) for line, kind in kinds.items()}
    share = button("share", icon("share-2"), look="round", aria_label="Share this review")
    return Page(
        name="round review",
        title="Review",
        bar=bar("Review", back=state.origin, extra=share),
        content=join(
            tag("p.message", explanation(screen)),
            position(game, COLOURS),
            free_lines_text(badges),
        ),
        board=Board(game, "over", badges=badges),
        panel=join(
            _stepper(screen),
            row(
                tag("p.caption", _caption(screen)),
                link(
                    screen.retry_address, "Try again from here", look="primary", data_action="retry"
                ),
            ),
        ),
        announcement=f"{last_line(game, COLOURS)} {_caption(screen)}".strip(),
    )


def how_to() -> Card:
    return help_card(
        "Reading a review",
        paragraphs(
            "The strip shows who was winning after each line: up for red, down for blue. "
            "A ! marks a line that threw a win away. Slide along it, or use the arrows.",
            "On the board, a tick or a cross says whether a free line wins or loses for the side "
            "to move. The word beside it gives its kind.",
            KINDS,
        ),
    )


def explanation(screen: Review) -> str:
    """One true sentence about where the game turned."""
    game, player, start = screen.link
    mistake = turning_point(game, start)
    loser = game.side_to_move.other
    if mistake is None:
        winner = _called(loser.other, player)
        return f"{_called(loser, player).capitalize()} never held a win: {winner} made no mistake."
    return f"On line {len(mistake.before.lines) + 1}, {_called(loser, player)} {_cause(mistake)}."


def _called(side: Side, player: Side | None) -> str:
    colour = COLOURS[side].lower()
    return f"you ({colour})" if side is player else colour


def _cause(mistake: Mistake) -> str:
    before, line, better = mistake.before, line_name(mistake.line), line_name(mistake.better)
    match mistake.cause:
        case Cause.CLOSED_TRIANGLE:
            return f"closed a triangle with {line} when {better} would have won"
        case Cause.SPENT_RESERVE:
            return f"spent the reserve {line} when the shared line {better} would have won"
        case Cause.COST_SAFE_LINES:
            kept = count_of(safe_lines_kept(before, mistake.line), "safe line")
            more = safe_lines_kept(before, mistake.better)
            return f"kept {kept} with {line}, where {better} would have kept {more} and won"
        case Cause.ALLOWED_REPLY:
            reply = line_name(winning_lines(before.after(mistake.line))[0])
            return f"drew {line}, which loses to {reply}, when {better} would have won"


def _caption(screen: Review) -> str:
    game = screen.shown
    ahead, mover = COLOURS[leader(game)], COLOURS[game.side_to_move]
    if game.is_over:
        return f"Line {screen.step}. {ahead} has won."
    prospect = "can win" if ahead == mover else "is losing"
    return f"Line {screen.step + 1}: {mover.lower()} to draw, and {prospect}."


def _stepper(screen: Review) -> Html:
    ahead, steps = leaders(screen.link.game), screen.steps
    mistakes = {step for step in steps[1:] if ahead[step] is not ahead[step - 1]}
    cells = [
        tag(f"span.{ahead[step]}", "!" * (step in mistakes), data_shown=flag(step == screen.step))
        for step in steps
    ]
    remark = " The last line threw a win away." * (screen.step in mistakes)
    slider = tag(
        "input",
        type="range",
        min=steps[0],
        max=steps[-1],
        value=screen.step,
        data_action="step",
        aria_label="Lines drawn",
        aria_valuetext=f"{screen.step} of {steps[-1]}.{remark}",
    )

    def arrow(step: int, picture: Html, label: str) -> Html:
        off = flag(step not in steps)
        return button(
            "step", picture, look="round", value=str(step), aria_label=label, aria_disabled=off
        )

    return tag(
        "div.stepper",
        arrow(screen.step - 1, icon("chevron-left"), "Previous line"),
        tag("div.strip", slider, tag("div.cells", cells, aria_hidden="true")),
        arrow(screen.step + 1, icon("chevron-right"), "Next line"),
    )
