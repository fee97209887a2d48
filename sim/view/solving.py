"""What the pages of numbered and daily puzzles share."""

from sim.app.state import State
from sim.modes.puzzle import Solving
from sim.view.markup import Html, tag
from sim.view.round import result_card, review_link, shows_letters, turn_message
from sim.view.words import COLOURS, last_line, line_name, names_for


def solving_message(state: State, mode: Solving) -> str:
    letters = shows_letters(state, mode)
    if mode.has_gone_wrong and not mode.is_over:
        line = line_name(mode.wrong_line) if letters else "That line"
        return f"{line} loses. Watch how, even with your best defence."
    if not mode.awaits_player:
        return turn_message(mode, names_for(mode.round.player), letters=letters)
    return "Right. Now finish the win." if mode.round.player_moves else "Find the one winning line."


def solving_review(mode: Solving) -> Html:
    return review_link(mode, mode.round.player, len(mode.round.opening.lines))


def missed_card(state: State, mode: Solving, way_out: Html | None = None) -> Html:
    line = line_name(mode.wrong_line) if shows_letters(state, mode) else "your line"
    text = tag("p", f"After {line}, no defence holds.")
    return result_card(
        "Not that line", text, again="Try again", also=[way_out, solving_review(mode)]
    )


def solving_announcement(state: State, mode: Solving) -> str | None:
    """After a wrong line the computer draws for both sides, so neither is announced as "you"."""
    game = mode.round.game
    if not mode.has_gone_wrong or game.lines[-1] is mode.wrong_line:
        return None
    return last_line(game, COLOURS, letters=shows_letters(state, mode))
