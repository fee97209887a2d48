"""One true sentence about where a game turned."""

from sim.app.links import Link
from sim.engine import winning_lines
from sim.features.review.mistakes import Cause, safe_lines_kept, turning_point
from sim.messages import N_, _, ngettext
from sim.ui.words import colour, colour_names, line_name

# For each cause: said to the player, and said of a side.
_SENTENCES = {
    Cause.CLOSED_TRIANGLE: (
        N_(
            "On line {number}, you ({colour}) closed a triangle with {line} "
            "when {better} would have won."
        ),
        N_(
            "On line {number}, {colour} closed a triangle with {line} when {better} would have won."
        ),
    ),
    Cause.SPENT_RESERVE: (
        N_(
            "On line {number}, you ({colour}) spent the reserve {line} "
            "when the shared line {better} would have won."
        ),
        N_(
            "On line {number}, {colour} spent the reserve {line} "
            "when the shared line {better} would have won."
        ),
    ),
    Cause.ALLOWED_REPLY: (
        N_(
            "On line {number}, you ({colour}) drew {line}, which loses to {reply}, "
            "when {better} would have won."
        ),
        N_(
            "On line {number}, {colour} drew {line}, which loses to {reply}, "
            "when {better} would have won."
        ),
    ),
}


def explanation(link: Link) -> str:
    game, player, start = link
    mistake, loser = turning_point(game, start), game.side_to_move.other
    if mistake is None:
        colours = {"loser": colour(loser), "winner": colour(loser.other)}
        if player is loser:
            return _("You ({loser}) never held a win: {winner} made no mistake.", **colours)
        colours["name"] = colour_names()[loser].text
        if player is loser.other:
            return _("{name} never held a win: you ({winner}) made no mistake.", **colours)
        return _("{name} never held a win: {winner} made no mistake.", **colours)

    before, line, better, cause = mistake
    replies = winning_lines(before.after(line))
    values = {
        "number": len(before.lines) + 1,
        "colour": colour(loser),
        "line": line_name(line),
        "better": line_name(better),
        "reply": line_name(replies[0]) if replies else "",
        "more": safe_lines_kept(before, better),
    }
    if cause in _SENTENCES:
        return _(_SENTENCES[cause][player is not loser], **values)
    if player is loser:
        return ngettext(
            "On line {number}, you ({colour}) kept {count} safe line with {line}, "
            "where {better} would have kept {more} and won.",
            "On line {number}, you ({colour}) kept {count} safe lines with {line}, "
            "where {better} would have kept {more} and won.",
            safe_lines_kept(before, line),
            **values,
        )
    return ngettext(
        "On line {number}, {colour} kept {count} safe line with {line}, "
        "where {better} would have kept {more} and won.",
        "On line {number}, {colour} kept {count} safe lines with {line}, "
        "where {better} would have kept {more} and won.",
        safe_lines_kept(before, line),
        **values,
    )
