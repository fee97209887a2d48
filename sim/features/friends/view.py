from sim.app.feature import View
from sim.app.links import Link
from sim.app.state import State
from sim.features.friends import new_game
from sim.features.friends.rules import BrokenLink, ByLink
from sim.messages import _
from sim.rounds.page import RoundPage
from sim.ui.cards import basics, help_card, result_card
from sim.ui.markup import Html, join, tag
from sim.ui.page import Card, Page
from sim.ui.qr import qr_button
from sim.ui.widgets import bar, button, icon, link, paragraphs, row
from sim.ui.words import line_name, sentences


class ByLinkPage(RoundPage[ByLink]):
    name = "by-link"

    def title(self) -> str:
        return _("By link")

    def beside_title(self) -> Html:
        return qr_button(self.mode.address_to_share)

    def opponent_name(self) -> str:
        return _("Friend")

    def message(self) -> str:
        if self.is_a_draw:
            return super().message()
        if self.mode.is_over:
            return _("Your friend wins.")
        if not self.mode.awaits_player:
            return _("Now send the link, and wait for one to come back.")
        if not self.game.lines:
            return _("Draw a line, but close no triangle of your colour.")
        if self.shows_letters():
            drew = _("Your friend drew {line}.", line=line_name(self.game.lines[-1]))
        else:
            drew = _("Your friend drew the highlighted line.")
        return sentences(drew, _("Reply, but close no triangle of your colour."))

    def controls(self) -> Html:
        is_off = not self.mode.round.player_moves
        return button("share", icon("send"), _("Send link"), look="primary", is_off=is_off)

    def played(self) -> Link:
        return Link(self.game)

    def card(self) -> Html:
        title = _("It's a draw") if self.is_a_draw else _("Your friend wins")
        text = tag("p", sentences(self.how_it_ended(), _("Send the link to let them know.")))
        body, also = (text, row(self.controls())), self.undo_and_offers()
        return result_card(title, body, again=_("New game"), also=also)


def broken_page(state: State, screen: BrokenLink) -> Page:
    title, text = _("Broken link"), sentences(_("This link cannot be opened."), screen.cause)
    content = join(
        tag(
            "div.empty",
            icon("unlink"),
            tag("p", text, data_notice=None if state.notices else ""),
            tag("p.aside", _("Ask for it to be sent again.")),
        ),
        row(link(new_game(), _("Start a new game"), look="primary")),
    )
    return Page("broken-link", title, bar(title), content, announcement=text)


def how_to() -> Card:
    how = _(
        "Draw a line and send the link. Your friend opens it, replies, and sends one back. "
        "The whole game is in the link."
    )
    return help_card(_("Playing by link"), paragraphs(how), basics())


VIEWS = View(ByLink, ByLinkPage.of, how_to), View(BrokenLink, broken_page, how_to)
