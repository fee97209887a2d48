"""What a review says. Its reader may know only the first help card, so it uses no term of ours."""

from sim.app.links import Link
from sim.coach.mistakes import (
    Cause,
    Mistake,
    length_after,
    mistakes,
    most_worth_learning,
    safe_lines_kept,
)
from sim.coach.verdicts import prospect
from sim.engine import Game, Side, leader, winning_lines
from sim.features.review.rules import Review, opening_step
from sim.messages import N_, _, ngettext
from sim.ui.words import colour, colour_names, how_it_ended, line_name, sentences

# For each cause: as said to the player, and as said of a side.
_WHAT_HAPPENED = {
    Cause.CLOSED_TRIANGLE: (
        N_("You ({colour}) closed a triangle with {line}, although {better} was safe."),
        N_("{name} closed a triangle with {line}, although {better} was safe."),
    ),
    Cause.SPENT_RESERVE: (
        N_(
            "You ({colour}) drew {line}, which {other} could not safely draw, so it could have "
            "waited. {better} was safe for both, and taking it first would have won."
        ),
        N_(
            "{name} drew {line}, which {other} could not safely draw, so it could have waited. "
            "{better} was safe for both, and taking it first would have won."
        ),
    ),
    Cause.LEFT_THE_WINNING_LINE: (
        N_(
            "You ({colour}) drew {line}, which let {other} force a win by taking {better}. "
            "Taking {better} yourself would have won."
        ),
        N_(
            "{name} drew {line}, which let {other} force a win by taking {better}. "
            "Taking {better} first would have won."
        ),
    ),
    Cause.ALLOWED_REPLY: (
        N_(
            "You ({colour}) drew {line}, after which {other} could win with {reply}. "
            "{better} would have won for you."
        ),
        N_(
            "{name} drew {line}, after which {other} could win with {reply}. "
            "{better} would have won for {colour}."
        ),
    ),
    Cause.ALLOWED_A_DRAW: (
        N_(
            "You ({colour}) drew {line}, after which {other} could hold on for a draw. "
            "{better} would have won."
        ),
        N_(
            "{name} drew {line}, after which {other} could hold on for a draw. {better} "
            "would have won."
        ),
    ),
    Cause.LOST_THE_DRAW: (
        N_(
            "You ({colour}) drew {line}, after which {other} could win with {reply}. "
            "{better} would have kept the draw."
        ),
        N_(
            "{name} drew {line}, after which {other} could win with {reply}. {better} would "
            "have kept the draw."
        ),
    ),
    Cause.ENDED_SOONER: (
        N_(
            "You ({colour}) drew {line}, which let {other} win by turn {soon}. "
            "With {better} you could have lasted until turn {late}."
        ),
        N_(
            "{name} drew {line}, which let {other} win by turn {soon}. "
            "With {better}, {colour} could have lasted until turn {late}."
        ),
    ),
    Cause.WEAK_TRAP: (
        N_(
            "You ({colour}) drew {line}. {better} was a better trap: people go wrong more "
            "easily after it."
        ),
        N_("{name} drew {line}. {better} was a better trap: people go wrong more easily after it."),
    ),
}


def explanation(review: Review) -> str:
    link, game = review.link, review.shown
    is_opening = review.step == opening_step(link)
    if mistake := review.coming_mistake:
        return sentences(_what_happened(mistake, link.player), _outcome(link) if is_opening else "")
    if is_opening:
        return sentences(_flawless(link), _outcome(link))
    if game.is_over:
        return how_it_ended(game, colour_names(), letters=True)
    marked = review.marked_mistake
    thrown = _("{line} was a mistake.", line=line_name(marked.line)) if marked else ""
    return sentences(thrown, prospect(game))


def _what_happened(mistake: Mistake, player: Side | None) -> str:
    before, line, better, cause = mistake
    is_you, replies = mistake.side is player, winning_lines(before.after(line))
    values = {
        "name": colour_names()[mistake.side].text,
        "colour": colour(mistake.side),
        "other": colour(mistake.side.other),
        "line": line_name(line),
        "better": line_name(better),
        "reply": line_name(replies[0]) if replies else "",
        "more": safe_lines_kept(before, better),
        "soon": length_after(before, line),
        "late": length_after(before, better),
    }
    if cause is Cause.COST_SAFE_LINES:
        return _cost(safe_lines_kept(before, line), values, is_you=is_you)
    text = _(_WHAT_HAPPENED[cause][not is_you], **values)
    if cause is Cause.CLOSED_TRIANGLE and mistake.threw_a_win_away:
        return sentences(text, _("{better} would even have won.", **values))
    return text


def _cost(kept: int, values: dict[str, object], *, is_you: bool) -> str:
    if is_you:
        return ngettext(
            "You ({colour}) drew {line}, which left you {count} safe line. "
            "{better} would have left you {more}, and won.",
            "You ({colour}) drew {line}, which left you {count} safe lines. "
            "{better} would have left you {more}, and won.",
            kept,
            **values,
        )
    return ngettext(
        "{name} drew {line}, which left {colour} {count} safe line. "
        "{better} would have left {more}, and won.",
        "{name} drew {line}, which left {colour} {count} safe lines. "
        "{better} would have left {more}, and won.",
        kept,
        **values,
    )


def _flawless(link: Link) -> str:
    """There is no mistake to show."""
    if link.game.winner is None:
        return _("Neither side made a mistake, and so neither closed a triangle.")
    loser = link.game.side_to_move.other
    if link.player is loser.other:
        return _(
            "You ({colour}) could win from the start, and never let that go. "
            "Press “Why?” to see how it can be counted from here.",
            colour=colour(link.player),
        )
    if link.start:
        return _(
            "The game was already lost for {colour} where this review begins.", colour=colour(loser)
        )
    if link.player is loser:
        return _(
            "You ({colour}) lasted as long as anyone could, and set good traps.",
            colour=colour(loser),
        )
    return _(
        "{name} lasted as long as anyone could, and set good traps.",
        name=colour_names()[loser].text,
    )


def _outcome(link: Link) -> str:
    """What else the game as a whole has to teach."""
    if link.game.winner is None:
        return _("The game was drawn.")
    loser, main = link.game.side_to_move.other, most_worth_learning(link)
    losers = [each for each in mistakes(link) if each.side is loser]
    thrown = [each for each in losers if each.changed_the_result]
    if main and main.side is not loser:
        last = losers[-1]
        if last.cause is not Cause.CLOSED_TRIANGLE:
            return _("You won only because {colour} went wrong later.", colour=colour(loser))
        return _(
            "Later {colour} needlessly closed a triangle with {line}.",
            colour=colour(loser),
            line=line_name(last.line),
        )
    if main and link.player is loser.other:
        return _("You ({colour}) never let a win slip.", colour=colour(loser.other))
    if thrown:
        is_shown = thrown[-1] == main
        return (
            ""
            if is_shown
            else _("The game was already lost on turn {number}.", number=thrown[-1].number)
        )
    if (
        link.start
        or link.player is loser.other
        or leader(Game(points=link.game.points)) is not loser.other
    ):
        return ""
    if link.player is loser:
        return _("You had no way to force a win. Go second in the next round: that side can win.")
    return _("Red had no way to force a win: the side that draws second can always win.")
