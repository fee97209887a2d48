from sim.app.feature import View
from sim.app.links import Link
from sim.app.state import State
from sim.features.friends import FRIENDS, LINK, list_page, new_game
from sim.features.friends.listing import Friends
from sim.features.friends.matches import name_from_before
from sim.features.friends.rules import BrokenLink, ByLink, OldLink
from sim.features.friends.saved import MATCHES
from sim.messages import _
from sim.rounds.mode import Aid
from sim.rounds.page import RoundPage
from sim.rounds.parts import seats
from sim.ui.addresses import MENU, address_of
from sim.ui.cards import basics, help_card, result_card
from sim.ui.drawing import drawing_of
from sim.ui.markup import Html, join, tag
from sim.ui.page import Card, Page
from sim.ui.qr import qr_button
from sim.ui.still import still
from sim.ui.widgets import bar, button, icon, link, paragraphs, row
from sim.ui.words import line_name, names_for, sentences


class ByLinkPage(RoundPage[ByLink]):
    name = "by-link"

    def title(self) -> str:
        return _("By link")

    def back(self) -> str:
        is_from_the_list = self.state.origin == address_of(FRIENDS)
        return self.state.origin if is_from_the_list else address_of(MENU, points=self.game.points)

    def beside_title(self) -> Html:
        return qr_button(self.mode.address_to_share)

    def opponent_name(self) -> str:
        return _("Your friend")

    def status(self) -> Html:
        """The friend's own name stands only here: it may be too long for a sentence."""
        match, profile = self.mode.match(self.state.profile), self.state.profile
        name = match.name if match else name_from_before(self.mode.tag, profile[MATCHES])
        names = names_for(self.mode.seat, name or _("Friend"))
        return seats(self.mode, names, counters=self.preferences.counters)

    def message(self) -> str:
        if self.mode.is_over:
            return super().message()
        if self.mode.has_news_to_send and not self.game.lines:
            return _("Your friend goes first this time. Send the link, and wait for one back.")
        if self.mode.has_news_to_send:
            return _("Now send the link, and wait for one to come back.")
        if not self.game.lines_of(self.mode.seat):
            return _(
                "In Sim you take turns joining two points, and whoever closes a triangle of their "
                "own colour loses. Tap one point, then another."
            )
        if self.shows_letters():
            drew = _("Your friend drew {line}.", line=line_name(self.game.lines[-1]))
        else:
            drew = _("Your friend drew the highlighted line.")
        if not self.game.safe_lines():
            return sentences(drew, _("No safe line is left, but one must be drawn."))
        return sentences(drew, _("Reply, but close no triangle of your colour."))

    def controls(self) -> Html:
        is_off = not self.mode.has_news_to_send
        return button("share", icon("send"), _("Send link"), look="primary", is_off=is_off)

    def card(self) -> Html:
        if self.is_a_draw:
            title = _("It's a draw")
        else:
            title = _("You win!") if self.mode.round.is_won else _("Your friend wins")
        # A button, not a link: pressing it is what lets the game be saved as finished.
        also, again = (self.aid(Aid.UNDO), button("review", _("Review"))), _("Rematch")
        if not self.mode.has_news_to_send:
            return result_card(title, tag("p", self.how_it_ended()), again=again, also=also)
        text = tag("p", sentences(self.how_it_ended(), _("Send the link to let them know.")))
        body = text, row(self.controls())
        return result_card(title, body, again=again, also=also, again_look="plain")


def old_link_page(state: State, screen: OldLink) -> Page:
    title, text = _("An old link"), _("This game has moved on since that link was made.")
    latest = link(screen.match.link.address(LINK), _("Go to the game"), look="primary")
    # Without a tag, another friend's game with the same lines cannot be told from this one.
    apart = Link(screen.link.game, tag=screen.spare_tag).address(LINK)
    other = None if screen.link.tag else link(apart, _("It is a different game"))
    picture = still(drawing_of(screen.match.game))
    content = join(tag("div.empty", picture, tag("p", text)), row(latest, other))
    return Page("old-link", title, bar(title), content, announcement=text)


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


VIEWS = (
    View(ByLink, ByLinkPage.of, how_to),
    View(OldLink, old_link_page, how_to),
    View(BrokenLink, broken_page, how_to),
    View(Friends, list_page.page, how_to),
)
