"""Review, puzzles, the daily puzzle and the lessons, on a small touch screen."""

from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from e2e.helpers import SMALL, Fingers, drawn, notice, overflow, settle
from sim.engine import winning_lines
from sim.features.daily.rules import puzzle_for
from sim.features.lessons.course import LESSONS
from tests.games import FULL_GAME
from tools.driver import to_win


def test_a_review_is_stepped_through_and_played_on_from(visit):
    player = visit("#/play/two", viewport=SMALL)
    page = player.page
    player.draw(FULL_GAME)
    player.press("review")
    expect(page.locator(".message")).to_contain_text("On line 7, red drew")
    expect(drawn(player)).to_have_count(6)
    expect(page.locator(".badge[data-verdict]:visible")).to_have_count(9)
    expect(page.locator('[data-badge="CE"]')).to_have_attribute("data-verdict", "wins")
    player.hit(page.get_by_role("button", name="Next line"))
    expect(drawn(player)).to_have_count(7)
    page.get_by_role("slider").press("ArrowLeft")
    expect(drawn(player)).to_have_count(6)
    player.press("retry")
    expect(page.locator("h1")).to_have_text("Practice")
    player.play(to_win)
    expect(player.card("result")).to_contain_text("You win!")


def test_the_reviews_strip_follows_a_tap_or_a_slide_anywhere_on_it(visit):
    player = visit(f"#/review/15-{FULL_GAME.replace(' ', '')}", viewport=SMALL, bypass_csp=True)
    page, fingers = player.page, Fingers(player)
    # As on iOS, where the slider itself ignores a touch that misses its thumb.
    page.add_style_tag(content="input[type=range] { pointer-events: none }")
    boxes = [cell.bounding_box() for cell in page.locator(".cells span").all()]
    cells = [(box["x"] + box["width"] / 2, box["y"] + 20) for box in boxes]
    for step in (0, 15, 1):
        page.touchscreen.tap(*cells[step])
        expect(drawn(player)).to_have_count(step)
    fingers.send("Start", cells[12])
    for step in (9, 3):
        fingers.send("Move", cells[step])
        expect(drawn(player)).to_have_count(step)
    fingers.send("End")
    page.mouse.move(*cells[10])
    page.mouse.down()
    page.mouse.move(SMALL["width"] - 1, 0)
    page.mouse.up()
    page.mouse.move(*cells[2])
    page.keyboard.press("ArrowLeft")
    expect(drawn(player)).to_have_count(14)


def test_a_puzzle_is_missed_retried_solved_and_remembered(visit):
    player = visit(viewport=SMALL)
    page = player.page
    player.hit(page.get_by_role("link", name="Puzzles 0 of 372"))
    player.hit(page.get_by_text("Gentle"))
    player.hit(page.get_by_role("link", name="19", exact=True))
    expect(page.locator("h1")).to_have_text("Puzzle 19")
    game = player.game()
    player.draw(next(line for line in game.safe_lines() if line not in winning_lines(game)))
    expect(player.card("result")).to_contain_text("Not that line")
    player.press("again")
    player.play(to_win)
    expect(player.card("result")).to_contain_text("Solved!")
    player.press("home")
    player.reload()
    expect(page.get_by_role("link", name="Puzzles 1 of 372")).to_be_visible()


@pytest.mark.parametrize("way", ["share sheet", "clipboard"])
def test_the_daily_puzzle_outlasts_midnight_and_is_shared(visitor, way):
    permissions = ["clipboard-read", "clipboard-write"]
    player = visitor(viewport=SMALL, timezone_id="Asia/Tokyo", permissions=permissions)
    page = player.page
    sheet = "async (data) => { window.shared = `${data.text}\\n${data.url}` }"
    page.add_init_script(f"navigator.share = {sheet if way == 'share sheet' else 'undefined'}")
    page.clock.set_fixed_time(datetime(2026, 3, 10, 14, 59, tzinfo=UTC))
    player.open("#/daily")
    assert player.game().position == puzzle_for(date(2026, 3, 10)).position
    player.draw(to_win(player.game()))
    page.clock.set_fixed_time(datetime(2026, 3, 10, 15, 1, tzinfo=UTC))
    player.reload()
    player.play(to_win)
    player.press("share")
    if way == "clipboard":
        expect(notice(player)).to_contain_text("Copied")
    shared = page.evaluate("window.shared ?? navigator.clipboard.readText()")
    assert shared.splitlines() == [
        "Sim daily puzzle, 2026-03-10",
        "✅ Solved on try 1. Day 1 in a row.",
        f"{player.site}#/daily",
    ]


@pytest.mark.long
def test_every_lesson_is_played_through_and_fits_the_screen(visit):
    player = visit("#/learn", viewport=SMALL)
    player.hit(player.page.get_by_role("link", name="Triangles"))
    for task in (task for lesson in LESSONS for task in lesson.steps):
        expect(player.page.locator(".message")).to_have_text(task.prompt)
        assert overflow(player) == [0, 0]
        player.play(lambda game, task=task: task.accepts(game)[0])
        expect(player.card("result")).to_contain_text(task.praise)
        settle(player)
        assert overflow(player) == [0, 0]
        player.press("again")
    player.press("home")
    expect(player.page.get_by_role("link", name="Learn 7 of 7")).to_be_visible()
