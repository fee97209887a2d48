"""What a feature declares is true, and a start loads none but the one that it shows."""

import re
import subprocess
import sys

import pytest

from sim.app.screen import Screen
from sim.features import FEATURES
from tests.fresh_python import run_in
from tests.tab import Tab
from tests.tour import tour, well_used_save
from tools.shell import ROOT

LOADED = """
import sys
from tests.tab import Device, Tab
def loaded():
    paths = [name.split(".") for name in sys.modules if name.startswith("sim.features.")]
    print(*sorted({path[2] for path in paths if path[-1] in ("screens", "view")}))
tab = Tab(Device())
loaded()
tab.go("#/settings")
loaded()
"""


def test_a_feature_loads_when_it_is_first_opened():
    assert run_in(ROOT, LOADED).splitlines() == ["shelves", "settings shelves"]


@pytest.mark.parametrize("feature", FEATURES.all, ids=lambda feature: feature.package)
def test_its_screens_are_at_the_routes_that_it_declares(feature):
    opened = {route.name for route, _screen_at in getattr(feature.view, "OPENERS", ())}
    assert opened == {route.name for route in feature.routes}
    folder = ROOT.joinpath(*feature.package.split("."))
    assert {file.name for file in folder.glob("*.css")} == set(feature.styles)


def test_no_two_features_share_a_route():
    names = [name for each in FEATURES.all for name in {route.name for route in each.routes}]
    assert len(set(names)) == len(names)


def test_a_screen_has_at_most_a_dozen_public_members():
    assert len([name for name in dir(Screen) if not name.startswith("_")]) <= 12


MISSPELT = """
from sim.features.classic import PLAY
from sim.ui.actions import Do
from sim.ui.widgets import button

button(Do.AGAIN), PLAY.address("hard")
button("again")
button(Do.AGIAN)
PLAY.address(3)
"""


def test_mypy_finds_a_misspelt_action_and_a_wrong_value_in_a_route(tmp_path):
    (file := tmp_path / "misspelt.py").write_text(MISSPELT)
    command = [sys.executable, "-m", "mypy", f"--cache-dir={tmp_path}", file]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    assert re.findall(r"misspelt.py:(\d+): error", report) == ["7", "8", "9"]


def test_the_tour_visits_every_screen_and_each_gives_the_address_that_opens_it(device):
    device.change_save(
        help_seen=frozenset({"classic", "streak", "rivals", "squares", "several"}),
        **well_used_save(),
    )
    tab = Tab(device)
    stops = [(tab.screen, device.items.copy()) for _stop in tour(tab)]
    screens = [screen for screen, _items in stops]
    declared = {view.screen for feature in FEATURES.all for view in feature.view.VIEWS}
    assert {type(screen) for screen in screens} == {
        each for each in declared if each.__name__ not in ("UnknownAddress", "Fetching")
    }
    for screen, device.items in filter(lambda stop: stop[0].address, stops):
        tab.go(screen.address)
        assert (type(tab.screen), tab.screen.address) == (type(screen), screen.address)
