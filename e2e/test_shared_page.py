"""Nothing that one test does to a shared page reaches the next."""

import pytest
from playwright.sync_api import expect

from e2e.helpers import SMALL, drawn
from sim.app.preferences import Preferences
from sim.app.wallet import Wallet

pytestmark = pytest.mark.usefixtures("errors")

SNAPSHOT = """() => ({
  html: document.body.outerHTML,
  root: Object.fromEntries([...document.documentElement.attributes].map((a) => [a.name, a.value])),
  title: document.title,
  storage: [{ ...localStorage }, { ...sessionStorage }],
  history: [location.hash, history.state, navigation.canGoBack, navigation.canGoForward],
  view: [innerWidth, innerHeight, scrollY, document.activeElement.tagName],
  media: ["prefers-color-scheme: dark", "prefers-reduced-motion", "forced-colors"].map(
    (query) => matchMedia(`(${query})`).matches),
})"""


def snapshot(player):
    found = player.page.evaluate(SNAPSHOT)
    # Attributes are written in no fixed order, and the loader's hidden bar stops where it was.
    found["html"] = sorted(found["html"].split('<footer id="loading"')[0].replace(">", " ").split())
    return found


def test_a_used_page_is_lent_as_a_new_profile_would_find_it(borrow, visitor):
    save = {"wallet": Wallet(500), "settings": Preferences(theme="dark")}
    looks = {"color_scheme": "dark", "forced_colors": "active", "reduced_motion": "no-preference"}
    with borrow("#/play/two", save=save, viewport=SMALL, **looks) as earlier:
        earlier.draw("AB DE")
        earlier.go("#/play/hard")
        earlier.press("hint")
        earlier.page.evaluate("localStorage.left = sessionStorage.left = 'behind'")
        earlier.page.evaluate("document.documentElement.style.fontSize = '200%'")
        earlier.draw("AB")  # the reply is still to come

    fresh = visitor()
    with borrow("#/play/two") as later:
        assert later.page is earlier.page
        fresh.open("#/play/two")
        assert snapshot(later) == snapshot(fresh)
        for player in (later, fresh):
            player.draw("CD EF")
            player.press("undo")  # a listener that was left over would take back both
            expect(drawn(player)).to_have_count(1)
            player.press("back")
            expect(player.page.locator("h1")).to_have_text("Sim")
        assert snapshot(later) == snapshot(fresh)


@pytest.mark.parametrize(
    "change",
    [
        lambda player: player.page.evaluate("() => { Date.prototype.getDay = () => 0 }"),
        lambda player: player.page.evaluate("() => { navigator.share = () => {} }"),
        lambda player: player.page.clock.install(),
        lambda player: player.page.context.set_offline(True),
        lambda player: player.page.context.new_cdp_session(player.page).send("Network.enable"),
        lambda player: player.run_python("import sim.engine; sim.engine.HARD = None"),
        lambda player: player.reload(),
    ],
    ids=["prototype", "navigator", "clock", "network", "devtools", "python", "reload"],
)
def test_a_page_that_cannot_be_put_back_is_closed(borrow, change):
    with borrow() as player:
        change(player)
    assert player.page.is_closed()
