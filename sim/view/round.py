"""The page of any round. A mode's view passes in only what is its own."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from sim.app.state import State
from sim.engine import Game, Line, Side
from sim.play.links import Link
from sim.play.mode import Aid, Mode, Offer
from sim.view.board import Badge, Board
from sim.view.markup import NOTHING, Content, Html, flag, join, tag
from sim.view.page import Page
from sim.view.widgets import bar, button, card, icon, link, off, price_tag, row, swatch, unseen
from sim.view.words import (
    COLOURS,
    Names,
    closed_triangles,
    kind_name,
    last_line,
    line_name,
    names_for,
    position_text,
    possessive,
    spoken,
)

_AID_ICONS = {Aid.UNDO: icon("undo-2"), Aid.HINT: icon("lightbulb"), Aid.RESTART: icon("rotate-cw")}


def round_page(
    state: State,
    mode: Mode,
    *,
    title: str,
    result: Callable[[], Html],
    names: Names | None = None,
    status: Html | None = None,
    message: str | None = None,
    announcement: str | None = None,
    back: str = "#/sim",
    beside_title: Html | None = None,
    controls: Content = None,
) -> Page:
    """`result` is called once the round is over. Whatever is left out is as in Classic."""
    names = names or names_for(mode.round.player)
    letters = shows_letters(state, mode)
    if status is None:
        status = seats(mode, names, counters=state.profile.settings.counters)
    if message is None:
        message = turn_message(mode, names, letters=letters)
    game = mode.round.game
    if mode.is_over:
        panel = row(button("result", "Show the result", look="primary"))
    else:
        panel = join(controls, tag("div.aids", [aid_button(aid, state, mode) for aid in Aid]))
    return Page(
        name="round",
        title=title,
        bar=bar(title, back=back, extra=beside_title),
        content=join(status, tag("p.message", message), position(game, names)),
        board=_board(state, mode),
        panel=panel,
        result=result() if mode.is_over and not state.hides_result else NOTHING,
        announcement=announcement or f"{last_line(game, names, letters=letters)} {message}".strip(),
    )


def shows_letters(state: State, mode: Mode) -> bool:
    """Without them, no message may name a point."""
    return mode.needs_letters or state.profile.settings.letters


def position(game: Game, names: Names) -> Html:
    return tag("p.unseen", position_text(game, names), id="position")


def free_lines_text(badges: dict[Line, Badge]) -> Html:
    verdicts = {True: ", wins", False: ", loses", None: ""}
    texts = [
        f"{spoken(line)}: {kind_name(kind)}{verdicts[wins]}."
        for line, (kind, wins) in badges.items()
    ]
    return tag("p.unseen", " ".join(texts)) if texts else NOTHING


def seats(mode: Mode, names: Names, *, counters: bool = False, names_colours: bool = True) -> Html:
    """Who is who, who is to move, and perhaps how many safe lines each has."""
    game, player = mode.round.game, mode.round.player

    def seat(side: Side) -> Html:
        value = player and ("safe-you" if side is player else "safe-ai")
        counter = _counter(len(game.safe_lines(side)), value) if counters else NOTHING
        colour = COLOURS[side].lower() if player and names_colours else ""
        is_to_move = side is game.side_to_move and not mode.is_over
        return _seat(side, names[side], colour, counter, is_to_move=is_to_move)

    return tag("div.seats", seat(Side.FIRST), seat(Side.SECOND))


@cache
def _seat(side: Side, name: str, colour: str, counter: Html, *, is_to_move: bool) -> Html:
    label = tag("span.name", name, tag("small", f" {colour}") if colour else None)
    return tag(f"p.seat.{side}", swatch(side), label, counter, aria_current=flag(is_to_move))


@cache
def _counter(safe_lines: int, value: str | None) -> Html:
    return join(" ", tag("b.counter", safe_lines, data_value=value), unseen(" safe lines"))


def turn_message(mode: Mode, names: Names, *, letters: bool) -> str:
    game = mode.round.game
    name = names[game.side_to_move]
    if game.is_over:
        return "You win." if name == "You" else f"{name} wins."
    if not mode.awaits_player:
        return f"{name} is thinking\N{HORIZONTAL ELLIPSIS}"
    if mode.round.shows_hint and (hint := mode.hint):
        line = line_name(hint.line) if letters else "The line between the yellow rings"
        if hint.wins:
            return f"{line} is a winning line."
        return f"{line} is the best trap, but perfect play would still beat it."
    if not game.safe_lines():
        return f"{possessive(name)} turn. No safe line is left, but one must be drawn."
    return f"{possessive(name)} turn."


def aid_button(aid: Aid, state: State, mode: Mode) -> Html:
    offer = mode.offer(aid, state.profile)
    return _offered(aid, offer, waits=state.is_waiting(aid)) if offer else NOTHING


@cache
def _offered(aid: Aid, offer: Offer, *, waits: bool) -> Html:
    return button(
        aid,
        tag("span.face", _AID_ICONS[aid], aid.capitalize(), " ", price_tag(offer.price)),
        tag("span.refusal", " ", offer.refusal),
        look="aid",
        **off(offer.refusal, waits=waits),
    )


def result_card(
    title: str, *contents: Content, again: str, also: Content, again_look: str = "primary"
) -> Html:
    actions = row(also, button("again", again, look=again_look))
    return card("result", title, *contents, actions)


def how_it_ended(state: State, mode: Mode, opponent: str = "Computer") -> str:
    game, names = mode.round.game, names_for(mode.round.player, opponent)
    triangles = closed_triangles(game, letters=shows_letters(state, mode))
    return f"{names[game.side_to_move.other]} closed {triangles}."


def undo_and_review(state: State, mode: Mode) -> Html:
    return join(aid_button(Aid.UNDO, state, mode), review_link(mode, mode.round.player))


def review_link(mode: Mode, player: Side | None, start: int = 0) -> Html:
    if not mode.round.game.is_over:
        return NOTHING
    address = Link(mode.round.game, player, start).address("review")
    return link(address, "Review", data_action="review")


def _board(state: State, mode: Mode) -> Board:
    settings = state.profile.settings
    hint = mode.hint if mode.round.shows_hint else None
    phase: Literal["yours", "waiting", "over"]
    phase = "over" if mode.is_over else "yours" if mode.awaits_player else "waiting"
    return Board(
        mode.round.game,
        phase,
        warns=settings.warning_rings,
        letters=shows_letters(state, mode),
        hint=hint.line if hint else None,
    )
