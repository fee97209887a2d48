import pytest
from playwright.sync_api import expect

from e2e.helpers import overflow
from tests.games import QUICK_LOSS
from tests.tour import tour, well_used_save

SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (1280, 800)]

# Text that spills out of its box, controls too small for a finger, and cards that hide a point.
FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility() && !each.closest(".unseen"));
  const box = (each) => each.getBoundingClientRect();
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const name = (kind) => (each) => `${kind}: ${each.textContent.slice(0, 30)}`;
  return [
    ...shown(".button, .tile, .choice, h1, h2, p, td, dialog")
      .filter((each) => each.scrollWidth > each.clientWidth + 1).map(name("spills")),
    ...shown(".button, .tile, .choice")
      .filter((each) => Math.min(box(each).width, box(each).height) < 43.5).map(name("small")),
    ...shown(".dot").flatMap((dot) => shown("#result, #panel .button, #bar .button, .seat")
      .filter((each) => overlap(box(dot), box(each))).map(name("covers a point"))),
  ];
}"""


@pytest.mark.long
def test_every_screen_fits_and_no_round_scrolls(visit):
    player = visit(save=well_used_save())
    page, faults = player.page, []
    for stop in tour(player):
        is_round = page.locator("[data-board]").is_visible()
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            across, down = overflow(player)
            found = page.evaluate(FAULTS)
            if across or (down and is_round):
                found.append(f"scrolls {across} across and {down} down")
            faults += [f"{stop} at {width} x {height}: {fault}" for fault in found]
    assert faults == []


@pytest.mark.long
def test_text_at_200_percent_breaks_nothing(visit):
    size = {"width": 320, "height": 568}
    player = visit(save=well_used_save(), viewport=size)
    page, faults = player.page, []
    for stop in tour(player):
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        found = page.evaluate(FAULTS) + ["scrolls across"] * bool(overflow(player)[0])
        faults += [f"{stop}: {fault}" for fault in found]
        page.evaluate("document.documentElement.style.fontSize = ''")
    assert faults == []


def test_the_board_fills_a_phones_width_and_holds_still_to_the_end(visit):
    player = visit("#/play/two")
    places = [player.centre(point) for point in "FB"]
    assert places[1][0] - places[0][0] > 0.75 * 390
    player.draw(QUICK_LOSS)
    expect(player.card("result")).to_be_visible()
    assert [player.centre(point) for point in "FB"] == places


def test_the_saved_theme_beats_the_systems_even_before_python(visit):
    player = visit("#/settings", color_scheme="light")
    root, dark = player.page.locator("html"), "rgb(31, 33, 39)"
    player.hit(player.page.get_by_role("button", name="Dark"))
    expect(root).to_have_css("background-color", dark)
    player.page.add_init_script("delete window.WebAssembly")
    player.page.reload()
    expect(root).to_have_css("background-color", dark)
    expect(player.page.locator("[name=theme-color]")).to_have_attribute("content", dark)


def test_the_aids_stand_in_one_row_and_match_their_neighbours(visit):
    player = visit("#/play/hard")
    page = player.page
    for width, height in [(320, 568), (390, 844), (667, 375), (780, 390), (844, 390), (932, 430)]:
        page.set_viewport_size({"width": width, "height": height})
        tops = page.locator(".aid").evaluate_all("aids => aids.map((aid) => aid.offsetTop)")
        assert tops == [tops[0]] * 3, f"at {width} x {height}"
    player.go("#/play/two")
    player.draw(QUICK_LOSS)
    undo, again = (page.locator(f"#result {each}").bounding_box() for each in (".face", ".primary"))
    assert undo["height"] == again["height"]
