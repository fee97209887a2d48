"""What the page looks like when something else wants a say: an extension, a browser, a printer."""

import re

from playwright.sync_api import expect

from sim.app.preferences import Preferences
from tools.node import MODULES
from tools.shell import DIST

DARK_INK, PENCIL, ORANGE = "rgb(58, 47, 40)", "rgb(107, 92, 78)", "rgb(255, 160, 51)"


def test_dark_reader_leaves_streak_alone(visit):
    player = visit("#/streak", bypass_csp=True)  # as an extension does
    page = player.page
    player.draw("AB")
    assert player.has_turn()
    before = page.screenshot()
    page.add_script_tag(path=MODULES / "darkreader" / "darkreader.js")
    page.evaluate("DarkReader.enable({})")
    assert page.screenshot() == before


def test_automatic_dark_mode_leaves_the_light_theme_alone(visit):
    # Chrome darkens pages only on a device that is itself set to dark.
    page = visit(
        "#/play/two", save={"settings": Preferences(theme="light")}, color_scheme="dark"
    ).page
    before = page.screenshot()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot() == before


def test_the_dark_theme_prints_in_dark_ink_with_no_buttons(visit):
    player = visit("#/help", save={"settings": Preferences(theme="dark")}, color_scheme="dark")
    page = player.page
    page.emulate_media(media="print")
    for address in ("#/settings", "#/play/two", "#/streak"):
        player.go(address)
        expect(page.locator("h1")).to_have_css("color", DARK_INK)
        expect(page.locator("button:visible, .button:visible")).to_have_count(0)
    player.draw("AB")
    expect(player.point("A").locator(".dot")).to_have_css("fill", DARK_INK)
    expect(page.locator('[data-owner="first"]')).to_have_css("stroke", "rgb(179, 89, 0)")
    expect(page.locator('[data-owner="second"]')).to_have_css("stroke", "rgb(36, 86, 179)")


def test_only_a_ring_that_means_danger_is_red(visit):
    player = visit("#/play/two")

    def ring(point):
        return player.point(point).locator(".ring")

    player.draw("AB DE AC DF B")
    expect(ring("C")).to_have_css("stroke", "rgb(208, 18, 27)")
    expect(ring("D")).to_have_css("stroke", PENCIL)
    player.draw("D A")
    expect(ring("D")).to_have_css("stroke", PENCIL)  # for blue too
    player.go("#/streak")
    player.tap("A")
    expect(ring("D")).to_have_css("stroke", ORANGE)


def test_the_styles_ask_nothing_that_the_oldest_browsers_lack():
    styles = re.search("<style>(.*?)</style>", (DIST / "index.html").read_text("utf-8"), re.DOTALL)[
        1
    ]
    wanted = {
        ":has(": False,  # Firefox before 121
        "drop-shadow(": False,  # Safari, on a shape in an SVG
        "-webkit-text-size-adjust:100%": True,  # iOS reads no other spelling
    }
    assert {feature: feature in styles for feature in wanted} == wanted
