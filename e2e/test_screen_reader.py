import pytest
from playwright.sync_api import expect

from e2e.desktop import screen_reader
from e2e.helpers import drawn, whole_games_by_name
from tools.browsers import launch_options
from tools.driver import Player

pytestmark = pytest.mark.other_browsers


@pytest.mark.long
@pytest.mark.usefixtures("relay")
def test_a_screen_readers_presses_play_whole_games(playwright, frugal_options, server, visitor):
    options = launch_options() | {
        "args": [*frugal_options["args"], "--force-renderer-accessibility"]
    }
    with (
        screen_reader() as reader,
        playwright.chromium.launch(**options, headless=False, env=reader.environment) as browser,
    ):
        page = browser.new_page(service_workers="block", reduced_motion="reduce")
        player = Player(page, server.url, touch=False)
        player.open("#/play/two")
        reader.press("Got it")
        reader.press("Pick A")
        expect(player.point("A")).to_have_attribute("data-mark", "picked")
        reader.press("Draw A to B: safe")
        expect(drawn(player)).to_have_count(1)
        player.tap("C")  # the two ways mix
        reader.press("Draw C to D: safe")
        expect(drawn(player)).to_have_count(2)
        assert str(player.game()) == "AB CD"
        player.go("#/rivals/snail")
        reader.press("Got it")
        player.has_turn()
        player.go("#/")
        whole_games_by_name(player, visitor(), reader.press)
