from base64 import b64encode

import pytest
from playwright.sync_api import expect

from e2e import server as faults
from e2e.helpers import SMALL, cut_the_line
from tools.node import MODULES
from tools.shell import DIST

# The decoder is not the encoder's, and it is given a `module` so that it leaves no global.
DECODE = """async (png) => {
  const module = {}, exports = {};
  DECODER;
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  return module.exports(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}"""
LONGEST = "#/review/15-AEACAFADBEBCBFBDCDCECFDFDEEFAB/from-10"


def scanned(player):
    """Opens the card, and reads the whole screen as a camera would."""
    player.press("qr")
    player.see(".qr svg")
    decoder = (MODULES / "jsqr" / "dist" / "jsQR.js").read_text(encoding="utf-8")
    png = b64encode(player.page.screenshot()).decode()
    return player.page.evaluate(DECODE.replace("DECODER", decoder), png)


def test_a_code_can_be_read_from_a_small_dark_screen_either_way_up(visit):
    player = visit(LONGEST, viewport=SMALL, color_scheme="dark")
    assert player.page.locator("#bar").bounding_box()["height"] < 2 * 44
    assert scanned(player) == player.site + LONGEST
    player.page.keyboard.press("Escape")
    expect(player.control("qr")).to_be_focused()
    player.page.set_viewport_size({"width": 568, "height": 320})
    assert scanned(player) == player.site + LONGEST


def test_the_library_comes_on_demand_and_only_if_it_passes_its_check(visit, server):
    player = visit("#/sandbox/1-AB")
    page = player.page
    assert [path for path in server.sent if "/qr-" in path] == []
    server.faults["/qr-"] = faults.garble
    player.press("qr")
    expect(player.card("qr").get_by_role("alert")).to_contain_text("could not be loaded")
    expect(player.card("qr")).to_contain_text(f"{player.site}#/sandbox/1-AB")
    assert page.evaluate("simLoader.fetchLazy('qr.js').catch(() => 'refused')") == "refused"
    server.faults.clear()
    player.press("close")
    assert scanned(player) == f"{player.site}#/sandbox/1-AB"
    [library] = DIST.glob("qr-*.js")
    assert page.evaluate("simLoader.fetchLazy('qr.js')") == library.read_text(encoding="utf-8")


@pytest.mark.fresh_page
def test_the_first_code_can_be_made_offline(visit, server):
    player = visit("#/settings", service_workers="allow")
    player.see("[data-offline=ready]")
    cut_the_line(player, server)
    player.go("#/link/1-AB")
    assert scanned(player) == f"{player.site}#/link/1-AB"
