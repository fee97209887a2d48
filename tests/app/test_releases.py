"""What the game does with the loader's news of the offline copy and of other releases."""

import pytest

from sim.app.events import Release, ReleaseChanged
from sim.app.requests import Switch

UPDATE = ReleaseChanged(Release("ready", has_update=True))


@pytest.mark.parametrize(
    ("offline", "words"),
    [("ready", "is ready"), ("pending", "not ready"), ("unavailable", "cannot be kept")],
)
def test_settings_say_whether_offline_play_is_ready(tab, offline, words):
    tab.start("#/settings").send(ReleaseChanged(Release(offline)))
    assert words in tab.text(f"[data-offline={offline}]")


def test_an_update_is_offered_on_the_shelves_but_not_in_a_round(tab):
    tab.start("#/play/two").draw("AB")
    tab.send(UPDATE)
    assert (tab.control("update"), tab.notice, tab.requests) == (None, "", [])
    tab.press("home")
    assert "ends any round" in tab.text(".offer")
    tab.press("update")
    assert tab.requests == [Switch.RESTART]


def test_an_unknown_address_is_a_reason_to_update_now(tab):
    tab.go("#/from-a-later-release")
    tab.send(UPDATE)
    assert tab.requests == [Switch.SEEK_UPDATE, Switch.RESTART]


@pytest.mark.parametrize("at_stake", ["a round", "an unstored save", "another screen"])
def test_but_never_at_the_players_cost(device, tab, at_stake):
    device.is_full = at_stake == "an unstored save"
    tab.start("#/play/two").draw("AB" if at_stake == "a round" else "")
    tab.go("#/from-a-later-release")
    if at_stake == "another screen":
        tab.go("#/sim")
    tab.send(UPDATE)
    assert Switch.RESTART not in tab.requests


def test_a_move_is_announced_with_the_export_beside_the_way_there(tab):
    tab.send(ReleaseChanged(Release("ready", has_moved=True)))
    tab.click(tab.html.css_first(".offer a"))
    actions = [each.attrs["data-action"] for each in tab.html.css_first(".sheet").css("button")]
    assert actions[:2] == ["export", "move"]
    tab.press("move")
    assert tab.requests == [Switch.FOLLOW_MOVE]
