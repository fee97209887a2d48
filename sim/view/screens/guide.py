from sim import site_details
from sim.app.screens import Guide
from sim.app.state import State
from sim.modes.classic import LEVELS, PRICES
from sim.play.mode import Aid
from sim.player.wallet import DAILY_GIFT, STARTING_COINS
from sim.view.cards import DRAWING, IDEA, KINDS, paragraphs, rings
from sim.view.markup import Content, Html, tag
from sim.view.page import Page, Tile
from sim.view.widgets import bar, icon

_MANNERS = {
    "easy": "often steers clear of its own triangle, but not always",
    "medium": "never closes a triangle that it can avoid, and chooses with some care",
    "hard": "is perfect, and sets traps when it is behind",
}
_AIDS = {
    Aid.UNDO: "takes back your last line and the reply. It also reopens a round that you lost",
    Aid.HINT: "rings both ends of the best line in yellow",
    Aid.RESTART: "starts the round again. It is free until you have two lines on the board",
}


def page(state: State, screen: Guide) -> Page:
    # Links out of the game open a new tab, since leaving the page would end a round.
    address = site_details.CONTACT
    contact = tag("a", "Contact us", href=address, target="_blank") if address else None
    content = tag(
        "article.sheet",
        _section("The idea", paragraphs(IDEA, "A draw is impossible.")),
        _section("Drawing a line", paragraphs(DRAWING), rings()),
        _section("Levels", _levels()),
        _section("Coins", _coins()),
        _section("Tips", _tips()),
        _section("What is saved", _saved()),
        tag("p.links", contact, " ", tag("a", "Licences", href="licences.txt", target="_blank")),
    )
    return Page("guide", "Guide", bar("Guide", back=state.origin), content)


def tile(state: State) -> Tile:
    return Tile(2, "#/help", "Guide", icon("book-open"), "Rules and tips")


def _section(title: str, *contents: Content) -> Html:
    return tag("section", tag("h2", title), *contents)


def _levels() -> Content:
    levels = [
        tag(
            "li", tag("b", name.capitalize()), f" {_MANNERS[name]}. A win pays {level.prize} coins."
        )
        for name, level in LEVELS.items()
    ]
    return tag("ul", levels), paragraphs(
        "Red always draws first, and you and the computer take turns to be red. With perfect play "
        "the second player wins, on line 15. So Hard can be beaten only in rounds that it starts."
    )


def _coins() -> Content:
    aids = [
        tag("li", tag("b", aid.capitalize()), f" ({PRICES[aid]} coins) {_AIDS[aid]}.")
        for aid in Aid
    ]
    income = f"You start with {STARTING_COINS}, and get {DAILY_GIFT} more each day you come back."
    return paragraphs(income), tag("ul", aids), paragraphs("Between two players all are free.")


def _tips() -> Html:
    outpaid = [
        name.capitalize() for name, level in LEVELS.items() if level.prize < PRICES[Aid.HINT]
    ]
    tips = (
        "Count safe lines. Whoever runs out first loses.",
        "Two of your lines that meet forbid a third.",
        f"{KINDS} Spend shared lines and keep your reserves.",
        "Going second is no handicap.",
        f"A hint costs more than a win on {' or '.join(outpaid)} pays.",
    )
    return tag("ul", [tag("li", tip) for tip in tips])


def _saved() -> Html:
    return paragraphs(
        "Coins, records, who draws first, your Streak run, the Hall of Fame, puzzles, lessons and "
        "settings are saved at once, in this browser only. An unfinished Classic round is not.",
        "Safari erases a site's data after seven days of use without a visit, unless the site is "
        "on your home screen. Settings can export a copy.",
    )
