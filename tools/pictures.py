"""Takes the screenshots that the README shows."""

from playwright.sync_api import sync_playwright

from sim.serve import SiteServer
from tools.browsers import launch_options
from tools.driver import Player, phone, running, to_lose, to_win
from tools.shell import DIST, ROOT

_FOLDER = ROOT / "docs" / "pictures"


def _take_all(player: Player) -> None:
    def take(name: str) -> None:
        player.page.screenshot(path=_FOLDER / f"{name}.png")

    def play_three_lines_at(address: str) -> None:
        player.go(address)
        player.press("close")
        for _ in range(3):
            player.draw(to_win(player.game()))
            player.has_turn()

    player.open()
    take("shelves")

    play_three_lines_at("#/play/hard")
    player.tap(to_lose(player.game())[0])
    take("classic")

    play_three_lines_at("#/streak")
    take("streak")

    player.go("#/review/15-AEACAFADBEBCBFBDCDCECFDFDEEFAB")
    take("review")


def main() -> None:
    with sync_playwright() as playwright, running(SiteServer(DIST, ("127.0.0.1", 0))) as server:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(**phone(360, 640), device_scale_factor=1.5, reduced_motion="reduce")
        _take_all(Player(page, f"http://127.0.0.1:{server.server_port}/", touch=True))
    print("The pictures are in docs/pictures/.")


if __name__ == "__main__":
    main()
