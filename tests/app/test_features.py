"""What a feature declares is true, and a start loads none but the one that it shows."""

import pytest

from sim.features import FEATURES
from sim.ui.addresses import FETCHING, UNKNOWN
from tests.fresh_python import run_in
from tests.tab import Tab
from tests.tour import tour, well_used_save
from tools.shell import ROOT

LOADED = """
import sys
from tests.tab import Device, Tab
def loaded():
    paths = [name.split(".") for name in sys.modules if name.startswith("sim.features.")]
    print(*sorted({path[2] for path in paths if path[-1] in ("rules", "view")}))
tab = Tab(Device())
loaded()
tab.go("#/settings")
loaded()
"""


def test_a_feature_loads_when_it_is_first_opened():
    assert run_in(ROOT, LOADED).splitlines() == ["shelves", "settings shelves"]


@pytest.mark.parametrize("feature", FEATURES.all, ids=lambda feature: feature.package)
def test_its_screens_are_at_the_routes_that_it_declares(feature):
    assert {view.screen.route for view in feature.views} == set(feature.routes)
    folder = ROOT.joinpath(*feature.package.split("."))
    assert {file.name for file in folder.glob("*.css")} == set(feature.styles)


def test_no_two_features_share_a_route():
    routes = [route for feature in FEATURES.all for route in feature.routes]
    assert len(set(routes)) == len(routes)


def test_the_tour_visits_every_screen_and_each_gives_the_address_that_opens_it(device):
    device.change_save(help_seen=frozenset({"classic", "streak"}), **well_used_save())
    tab = Tab(device)
    stops = [(tab.screen, device.items.copy()) for _stop in tour(tab)]
    screens = [screen for screen, _items in stops]
    declared = {view.screen for feature in FEATURES.all for view in feature.views}
    assert {type(screen) for screen in screens} == {
        each for each in declared if each.route not in (UNKNOWN, FETCHING)
    }
    for screen, device.items in filter(lambda stop: stop[0].address, stops):
        tab.go(screen.address)
        assert (type(tab.screen), tab.screen.address) == (type(screen), screen.address)
