"""Every free line's verdict and kind, for a player who asks for them."""

from sim.coach.voice import Voice
from sim.engine import FIVE, Game, Kind, Line, leader
from sim.messages import _
from sim.ui.actions import Do
from sim.ui.drawing import Badge
from sim.ui.markup import Html, truth
from sim.ui.widgets import button
from sim.ui.words import sentences


def verdict_badges(game: Game, voice: Voice) -> dict[str, Badge]:
    def badge(line: Line, kind: Kind) -> Badge:
        ahead = leader(game.after(line))
        if ahead is None:
            return Badge(kind, "draws", voice.first)
        return Badge(kind, "wins" if ahead is game.side_to_move else "loses", voice.first)

    return {} if game.is_over else {line: badge(line, kind) for line, kind in game.kinds().items()}


def verdicts_switch(is_on: bool) -> Html:
    return button(Do.VERDICTS, _("Verdicts"), role="switch", aria_checked=truth(is_on))


def verdicts_key(game: Game, voice: Voice) -> str:
    """What the signs on the badges mean."""
    return sentences(
        _("A tick marks a line that wins for {colour}.", colour=voice.colour(game.side_to_move)),
        _("An equals sign marks one that draws.") if game.rules == FIVE else "",
        _("A dot shows that the line is safe for the side of that colour."),
    )


def prospect(game: Game, voice: Voice) -> str:
    mover = voice.colour(game.side_to_move)
    if leader(game) is None:
        return _("It is {colour}'s turn, and best play ends in a draw.", colour=mover)
    if leader(game) is game.side_to_move:
        return _("It is {colour}'s turn, and {colour} can win.", colour=mover)
    winner = voice.colour(game.side_to_move.other)
    return _("It is {colour}'s turn, but {winner} can win.", colour=mover, winner=winner)
