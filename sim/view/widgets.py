"""The small parts that screens are made of."""

from functools import cache, lru_cache

from sim.engine import Side
from sim.player.profile import Profile
from sim.view.markup import Content, Html, flag, join, tag


@cache
def icon(name: str) -> Html:
    """A Lucide icon. The build bundles each one that is named in a call like this."""
    return tag("svg.icon", tag("use", href=f"#icon-{name}"), aria_hidden="true")


COIN = tag("span.coin", aria_hidden="true")


def unseen(*contents: Content) -> Html:
    """For screen readers only."""
    return tag("span.unseen", *contents)


def button(
    action: str, *contents: Content, look: str | None = "plain", **attributes: str | None
) -> Html:
    return tag(f"button.button.{look}", *contents, type="button", data_action=action, **attributes)


def off(refusal: object = None, *, waits: bool = False) -> dict[str, str | None]:
    """The attributes of a button that is refused, or that is only waiting out a second tap."""
    return {"aria_disabled": flag(refusal or waits), "data_waits": flag(waits and not refusal)}


def link(address: str, *contents: Content, look: str = "plain", **attributes: str | None) -> Html:
    return tag(f"a.button.{look}", *contents, href=address, **attributes)


def row(*contents: Content) -> Html:
    return tag("div.row", *contents)


def label(name: str, note: str) -> Html:
    return tag("span.label", tag("b", name), " ", tag("small", note))


def choice(address: str, picture: Html, name: str, note: str, figures: Content) -> Html:
    ending = tag("span.figures", figures)
    return tag("a.choice", picture, " ", label(name, note), " ", ending, href=address)


def price_tag(coins: int) -> Html:
    return tag("span.price", [COIN, coins, unseen(" coins")] if coins else "free")


@cache
def swatch(side: Side) -> Html:
    return tag(f"span.swatch.{side}", aria_hidden="true")


def meter(done: int, total: int) -> Html:
    return tag("progress.meter", value=done, max=total, aria_hidden="true")


def purse(profile: Profile) -> Html:
    """The true count is the text; a copy that only CSS draws counts up to it."""
    count = tag("span", profile.wallet.coins, data_value="coins")
    rolling = tag("span.rolling", aria_hidden="true")
    return tag("p.purse", COIN, tag("span.count.personal", count, rolling), unseen(" coins"))


HELP = button("help", icon("circle-question-mark"), look="round", aria_label="How to play")
_HOME = link("#/", icon("house"), look="round", data_action="home", aria_label="Shelves")


@lru_cache(maxsize=1)
def bar(title: str, *, back: str = "", extra: Html | None = None) -> Html:
    arrow = link(back, icon("arrow-left"), look="round", data_action="back", aria_label="Back")
    return join(
        tag("nav", _HOME, arrow if back else None, aria_label="Screens"),
        tag("h1", title, tabindex=-1),
        extra,
        HELP,
    )


def card(name: str, title: str, *contents: Content) -> Html:
    return join(tag("h2", title, id=f"{name}-title", tabindex=-1), *contents)
