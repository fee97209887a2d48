"""What the pages of numbered and daily puzzles share."""

from sim.modes.puzzle import Solving
from sim.view.markup import Html, tag
from sim.view.round import result_card, review_link, turn_message
from sim.view.words import COLOURS, last_line, line_name, names_for


def solving_message(mode: Solving) -> str:
    if mode.has_gone_wrong and not mode.is_over:
        return f"{line_name(mode.wrong_line)} loses. Watch how, even with your best defence."
    if not mode.awaits_player:
        return turn_message(mode, names_for(mode.round.player))
    return "Right. Now finish the win." if mode.round.player_moves else "Find the one winning line."


def solving_review(mode: Solving) -> Html:
    return review_link(mode, mode.round.player, len(mode.round.opening.lines))


def missed_card(mode: Solving, way_out: Html | None = None) -> Html:
    text = tag("p", f"After {line_name(mode.wrong_line)}, no defence holds.")
    return result_card(
        "Not that line", text, again="Try again", also=[way_out, solving_review(mode)]
    )


def solving_announcement(mode: Solving) -> str | None:
    """After a wrong line the computer draws for both sides, so neither is announced as "you"."""
    game = mode.round.game
    if not mode.has_gone_wrong or game.lines[-1] is mode.wrong_line:
        return None
    return last_line(game, COLOURS)
