"""A browser that holds the last release's offline copy and save takes this one."""

import io
import json
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from e2e.helpers import cut_the_line, drawn, stored
from e2e.test_updates import try_to_update, wait_until
from tests.games import QUICK_LOSS
from tools.shell import CACHE, DIST, ROOT, output_of

RELEASE = "b2c38d5"
SAMPLE = ROOT / "tests" / "save" / "samples" / "version-1-export.json"

pytestmark = [pytest.mark.thorough, pytest.mark.long]


@pytest.fixture
def released_site():
    folder = CACHE / f"release-{RELEASE}"
    if not (folder / "dist" / "index.html").exists():
        archive = output_of("git", "archive", "--format=zip", RELEASE)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        subprocess.run([sys.executable, "dev.py", "build"], cwd=folder, check=True)
    return (folder / "dist").resolve()


def test_the_update_loses_nothing_and_works_offline(released_site, server, visit):
    server.site = released_site
    player = visit("#/play/two", save=SAMPLE.read_text(encoding="utf-8"), service_workers="allow")
    wait_until(player, "navigator.serviceWorker.controller?.state === 'activated'")
    player.draw(QUICK_LOSS)
    player.press("home")
    expect(player.page.locator('[data-tile="rivals"]')).to_have_count(0)
    before = json.loads(stored(player))

    server.site = DIST
    try_to_update(player)
    cut_the_line(player, server)
    player.reload()
    expect(player.page.locator('[data-tile="rivals"]')).to_be_visible()
    player.go("#/rivals/snail")
    player.press("close")
    player.has_turn()
    assert drawn(player).count() >= 4
    after = json.loads(stored(player))
    assert after["rivals"]["matches"]
    changed = {key for key in before if after[key] != before[key]}
    assert changed <= {"help_seen"}
