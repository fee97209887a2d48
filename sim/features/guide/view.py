from sim import site_details
from sim.app.feature import View, opens
from sim.app.screen import Screen
from sim.app.state import State
from sim.app.wallet import DAILY_GIFT, STARTING_COINS
from sim.features.classic.prices import LEVELS, PRICES
from sim.messages import N_, _, ngettext
from sim.rounds.parts import AID_NAMES
from sim.ui.actions import Aid
from sim.ui.addresses import GUIDE, HOME
from sim.ui.cards import CORNERS, DRAWING, KINDS, rings, the_rule
from sim.ui.markup import Content, Html, filled, join, tag
from sim.ui.page import Page
from sim.ui.rule_book import RULE_BOOK
from sim.ui.widgets import bar, paragraphs
from sim.ui.words import sentences

_MANNERS = {
    "easy": N_("{level} often steers clear of its own triangle, but not always."),
    "medium": N_("{level} never closes a triangle that it can avoid, and chooses with some care."),
    "hard": N_("{level} is perfect, and sets traps when it is behind."),
}
_AIDS = {
    Aid.UNDO: N_(
        "{aid} ({price}) takes back your last line and the reply. "
        "It also reopens a round that you lost."
    ),
    Aid.HINT: N_("{aid} ({price}) rings both ends of the best line in yellow."),
    Aid.RESTART: N_(
        "{aid} ({price}) starts the round again. It is free until you have two lines on the board."
    ),
}


class Guide(Screen):
    is_detour = True
    address, parent = GUIDE.address(), HOME.address()


def page(state: State, screen: Guide) -> Page:
    content = tag(
        "article.sheet",
        _section(
            _("The idea"),
            the_rule(),
            paragraphs(sentences(_(CORNERS), _("On six points a draw is impossible."))),
        ),
        _section(_("Drawing a line"), paragraphs(_(DRAWING)), rings()),
        _section(_("Levels"), _levels()),
        _section(_("Other rules"), _boards()),
        _section(_("Coins"), _coins()),
        _section(_("Tips"), _tips()),
        _section(_("Streak"), _streak()),
        _section(_("History"), _history()),
        _section(_("What is saved"), _saved()),
        _links(),
    )
    return Page("guide", _("Guide"), bar(_("Guide"), back=state.origin), content)


def _section(title: str, *contents: Content) -> Html:
    return tag("section", tag("h2", title), *contents)


def _levels() -> Content:
    levels = [
        tag(
            "li",
            filled(
                sentences(
                    _(_MANNERS[name]),
                    ngettext("A win pays {count} coin.", "A win pays {count} coins.", level.prize),
                ),
                level=tag("b", _(level.title)),
            ),
        )
        for name, level in LEVELS.items()
    ]
    turns = _(
        "Red always draws first, and you and the computer take turns to be red. With perfect play "
        "the second player wins, on turn 15. So Hard can be beaten only in rounds that it starts."
    )
    return tag("ul", levels), paragraphs(turns)


def _boards() -> Html:
    return paragraphs(
        _(
            "The Sim menu also offers five and seven points, with the same prices and prizes and "
            "their own records. On five, perfect play ends in a draw, which pays nothing. On seven "
            "the second player wins, on turn 19."
        ),
        *(
            join(tag("b", _(entry.title)), " ", sentences(_(entry.rule), _(entry.verdict)))
            for entry in RULE_BOOK.values()
            if entry.picture
        ),
    )


def _coins() -> Content:
    def priced(aid: Aid) -> Html:
        price = ngettext("{count} coin", "{count} coins", PRICES[aid])
        return tag("li", filled(_(_AIDS[aid]), aid=tag("b", _(AID_NAMES[aid])), price=price))

    income = _(
        "You start with {start} coins, and get {gift} more on each day that you come back.",
        start=STARTING_COINS,
        gift=DAILY_GIFT,
    )
    free = _("Between two players, all three are free.")
    return paragraphs(income), tag("ul", map(priced, Aid)), paragraphs(free)


def _tips() -> Html:
    tips = [
        _(
            "Count safe lines: whoever has none on their turn loses. "
            "Keeping the most often helps, but does not always win."
        ),
        _("Two of your lines that meet forbid a third."),
        sentences(
            _(KINDS),
            _("Spending shared lines before reserves often helps, but does not always win."),
        ),
        _("Going second is no handicap."),
    ]
    if LEVELS["medium"].prize < PRICES[Aid.HINT]:
        tips.append(_("A hint costs more than a win on Easy or Medium pays."))
    return tag("ul", [tag("li", tip) for tip in tips])


def _streak() -> Html:
    return paragraphs(
        _(
            "Beat the AI as often as you can. It makes fewer mistakes after each of your "
            "wins, and one loss ends the run. You draw first, in orange."
        ),
        _(
            "An orange ring marks a safe line, and a red dashed one a line that loses. The "
            "counters beside You and AI show each side's safe lines. Watch both: drawing a shared "
            "line takes one from the AI, but drawing your reserve takes none."
        ),
        _(
            "Three opening lines that share no point forbid nothing. That often helps, but does "
            "not always win: you go first, so you need a mistake from the AI."
        ),
    )


def _history() -> Html:
    return paragraphs(
        _(
            "Gustavus Simmons published Sim in 1969. Ramsey theory shows that it cannot be "
            "drawn, and computer searches in the 1970s gave the win to the second player."
        )
    )


def _saved() -> Html:
    return paragraphs(
        _(
            "Your coins, pens and papers, finished games, games with friends, matches against "
            "rivals, Streak run, Hall of Fame, puzzles, lessons and settings are saved at once, "
            "in this browser only. Any other unfinished round is not."
        ),
        _(
            "Safari erases a site's data after seven days of use without a visit, unless the site "
            "is on your home screen. Settings can export a copy."
        ),
    )


def _links() -> Html:
    """They open a new tab, since leaving the page would end a round."""
    address = site_details.CONTACT
    contact = tag("a", _("Contact us"), href=address, target="_blank") if address else None
    licences = tag("a", _("Licences"), href="licences.txt", target="_blank")
    return tag("p.links", contact, " ", licences)


OPENERS = (opens(GUIDE, lambda _world: Guide()),)
VIEWS = (View(Guide, page),)
