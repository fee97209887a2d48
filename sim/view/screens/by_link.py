from sim.app.screens import BrokenLink
from sim.app.state import State
from sim.modes.by_link import NEW_GAME, ByLink
from sim.play.mode import Aid
from sim.view.cards import DRAWING, IDEA, help_card, paragraphs, rings
from sim.view.markup import Html, flag, join, tag
from sim.view.page import Card, Page, Tile
from sim.view.round import (
    aid_button,
    how_it_ended,
    result_card,
    review_link,
    round_page,
    shows_letters,
)
from sim.view.widgets import bar, button, icon, link, row
from sim.view.words import line_name, names_for


def page(state: State, mode: ByLink) -> Page:
    return round_page(
        state,
        mode,
        title="By link",
        names=names_for(mode.round.player, "Friend"),
        message=_message(state, mode),
        result=lambda: _result(state, mode),
        controls=_send(mode),
    )._replace(name="round by-link", address=mode.address, own_address=mode.own_address)


def broken_page(state: State, screen: BrokenLink) -> Page:
    text = f"This link cannot be opened. {screen.cause}"
    content = join(
        tag(
            "div.empty",
            icon("unlink"),
            tag("p", text, data_notice=None if state.notices else ""),
            tag("p.aside", "Ask for it to be sent again."),
        ),
        row(link(NEW_GAME, "Start a new game", look="primary")),
    )
    return Page("broken-link", "Broken link", bar("Broken link"), content, announcement=text)


def tile(state: State) -> Tile:
    return Tile(2, NEW_GAME, "By link", icon("send"), "Play a friend")


def how_to() -> Card:
    how = (
        "Draw a line and send the link. Your friend opens it, replies, and sends one back. "
        "The whole game is in the link."
    )
    return help_card("Playing by link", paragraphs(how, IDEA, DRAWING), rings())


def _message(state: State, mode: ByLink) -> str:
    lines = mode.round.game.lines
    if mode.is_over:
        return "Your friend wins."
    if not mode.awaits_player:
        return "Now send the link, and wait for one to come back."
    if not lines:
        return "Draw a line, but close no triangle of your colour."
    line = line_name(lines[-1]) if shows_letters(state, mode) else "the highlighted line"
    return f"Your friend drew {line}. Reply, but close no triangle of your colour."


def _send(mode: ByLink) -> Html:
    off = flag(not mode.round.player_moves)
    return button("share", icon("send"), "Send link", look="primary", aria_disabled=off)


def _result(state: State, mode: ByLink) -> Html:
    return result_card(
        "Your friend wins",
        tag("p", f"{how_it_ended(state, mode)} Send the link to let them know."),
        row(_send(mode)),
        again="New game",
        also=[aid_button(Aid.UNDO, state, mode), review_link(mode, None)],
    )
