from playwright.sync_api import expect

from e2e.helpers import SMALL, overflow
from tools.driver import to_win

MOVING = "document.querySelector('.doodle').getAnimations({ subtree: true }).length"


def test_a_match_is_won_across_a_reload_and_its_trophy_stands_on_the_shelves(visit):
    player = visit(viewport=SMALL)
    page = player.page
    player.hit(page.get_by_role("link", name="Rivals Next: Snail"))
    player.hit(page.get_by_role("link", name="Snail"))
    player.has_turn()
    start = player.game().position
    assert page.evaluate(MOVING) == 0
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(MOVING) > 0
    page.emulate_media(reduced_motion="reduce")
    player.reload()
    assert (player.has_turn(), player.game().position) == (True, start)
    player.play(to_win)
    player.press("again")
    player.play(to_win)
    expect(player.card("result")).to_contain_text("+10 coins")
    player.press("home")
    expect(page.get_by_role("img", name="Your trophies: Snail.")).to_be_visible()
    assert overflow(player) == [0, 0]
