"""What a review says. Its reader may know only the first help card, so it uses no term of ours."""

from sim.app.links import Link
from sim.coach.mistakes import Cause, Mistake, length_after, mistakes, most_worth_learning
from sim.coach.reason_text import reason_text
from sim.coach.verdicts import prospect
from sim.coach.voice import Voice
from sim.engine import END_TURN, leader, winning_lines
from sim.features.review.screens import Review, opening_step
from sim.messages import N_, _, ngettext
from sim.ui.words import how_it_ended, line_name, sentences

# For each cause: as said to the player, and as said of a side.
_WHAT_HAPPENED = {
    Cause.CLOSED_TRIANGLE: (
        N_("You ({colour}) closed a triangle with {line}, although {better} was safe."),
        N_("{name} closed a triangle with {line}, although {better} was safe."),
    ),
    Cause.ALLOWED_REPLY: (
        N_("You ({colour}) drew {line}, which let {other} win. {better} would have won for you."),
        N_("{name} drew {line}, which let {other} win. {better} would have won for {colour}."),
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
        N_("You ({colour}) drew {line}, which let {other} win. {better} would have kept the draw."),
        N_("{name} drew {line}, which let {other} win. {better} would have kept the draw."),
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
    link, game, voice = review.link, review.shown, review.voice
    is_opening = review.step == opening_step(link)
    if review.is_at_best_find:
        return _praise(review)
    if mistake := review.coming_mistake:
        return sentences(_what_happened(mistake, voice), _outcome(review) if is_opening else "")
    if is_opening:
        return sentences(_flawless(link, voice), _outcome(review))
    if game.is_over:
        return how_it_ended(game, voice.names, letters=True)
    marked = review.marked_mistake
    thrown = _("{line} was a mistake.", line=line_name(marked.line)) if marked else ""
    if marked and marked.line is END_TURN:
        thrown = _("Ending the turn here was a mistake.")
    return sentences(thrown, prospect(game, voice))


def _praise(review: Review) -> str:
    game, line = review.shown, review.link.game.lines[review.step]
    wins, safe = len(winning_lines(game)), len(game.safe_lines())
    values = {"colour": review.voice.colour(game.side_to_move), "line": line_name(line)}
    if wins == safe or not game.rules.can_be_counted:
        found = _("You ({colour}) kept the win with {line}.", **values)
    else:
        found = ngettext(
            "Well played: you ({colour}) found {line}, the one winning line among "
            "{safe} safe ones.",
            "Well played: you ({colour}) found {line}, one of {count} winning lines among "
            "{safe} safe ones.",
            wins,
            safe=safe,
            **values,
        )
    flawless = "" if review.slip else _("You never let a win slip.")
    return sentences(found, reason_text(game, line, review.voice), flawless)


def _what_happened(mistake: Mistake, voice: Voice) -> str:
    before, line, better, cause = mistake.before, mistake.line, mistake.better, mistake.cause
    values = {
        "name": voice.name(mistake.side),
        "colour": voice.colour(mistake.side),
        "other": voice.colour(mistake.side.other),
        "line": line_name(line),
        "better": line_name(better),
        "soon": length_after(before, line),
        "late": length_after(before, better),
    }
    text = _(_wording(mistake, voice), **values)
    if not mistake.threw_a_win_away or better is END_TURN:
        return text
    even = _("{better} would even have won.", **values) if cause is Cause.CLOSED_TRIANGLE else ""
    return sentences(text, even, reason_text(before, better, voice))


def _wording(mistake: Mistake, voice: Voice) -> str:
    has_closed = mistake.cause is Cause.CLOSED_TRIANGLE
    if mistake.line is END_TURN:
        return N_(
            "{name} ended the turn here, which let {other} win. "
            "Going on with {better} would have won."
        )
    if mistake.better is END_TURN and has_closed:
        return N_("{name} closed a triangle with {line}, but could have ended the turn.")
    if mistake.better is END_TURN:
        return N_(
            "{name} went on with {line}, which let {other} win. Ending the turn would have won."
        )
    if has_closed and not mistake.before.rules.has_triangles:
        return N_("{name} closed a loop with {line}, although {better} was safe.")
    return _WHAT_HAPPENED[mistake.cause][mistake.side is not voice.player]


def _flawless(link: Link, voice: Voice) -> str:
    """There is no mistake to show."""
    loser = link.game.loser
    if loser is None:
        return _("Neither side made a mistake, and so neither closed a triangle.")
    if link.start or not link.game.rules.can_be_counted:
        return _(
            "The game was already lost for {colour} where this review begins.",
            colour=voice.colour(loser),
        )
    if link.player is loser:
        return _(
            "You ({colour}) lasted as long as anyone could, and set good traps.",
            colour=voice.colour(loser),
        )
    return _("{name} lasted as long as anyone could, and set good traps.", name=voice.name(loser))


def _outcome(review: Review) -> str:
    """What else the game as a whole has to teach."""
    link, main = review.link, most_worth_learning(review.link)
    if (loser := link.game.loser) is None:
        return _("The game was drawn.")
    if link.player is link.game.winner or not link.game.rules.can_be_counted:
        return ""
    if thrown := [each for each in mistakes(link, loser) if each.changed_the_result]:
        text = _("The game was already lost on turn {number}.", number=thrown[-1].number)
        return "" if thrown[-1] == main else text
    if link.start or leader(link.game.up_to(0)) is not loser.other:
        return ""
    if review.is_from_streak:
        return _(
            "You had no way to force a win, so stay safe for as long as you can: the AI slips."
        )
    if link.player is loser:
        return _("You had no way to force a win. Go second in the next round: that side can win.")
    return _("Red had no way to force a win: the side that draws second can always win.")
