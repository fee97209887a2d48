from e2e.helpers import overflow

SCREENS = (
    "#/play/two",
    "#/learn/reserves/3",
    "#/review/15-AEACAFADBEBCBFBDCDCECFDFDEEFAB",
    "#/sandbox/6-AEACAFADBEBC",
)
MEASURE = """() => {
  const boxes = [...document.querySelectorAll("[data-point], .message")].map(
    (each) => each.getBoundingClientRect());
  const span = (from, to) =>
    Math.max(...boxes.map((box) => box[to])) - Math.min(...boxes.map((box) => box[from]));
  return {
    down: span("top", "bottom") / innerHeight,
    across: span("left", "right") / innerWidth,
    text: parseFloat(getComputedStyle(document.querySelector(".message")).fontSize),
  };
}"""


def test_the_board_and_its_text_fill_a_projector(visit):
    player = visit(touch=False, viewport={"width": 1920, "height": 1080})
    for address in SCREENS:
        player.go(address)
        found = player.page.evaluate(MEASURE)
        assert found["down"] > 0.9, address
        assert found["across"] > 0.85, address
        assert found["text"] >= 32, address
        assert overflow(player) == [0, 0], address
