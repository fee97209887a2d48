"""Every screen and card is accessible, fits, and survives heavy hands.

The markup is the same in every language and theme, so each walk adds only what it can change.
"""

import pytest

from e2e.checks import access_faults, layout_faults, load_axe, width_faults
from e2e.heavy_hands import HeavyHanded
from e2e.helpers import SMALL, Walker
from tests.tour import tour, well_used_save

TIGHT_SIZES = [(390, 750), (568, 320)]
ROOMY_SIZES = [(390, 844), (844, 390), (1280, 800)]
ABOUT_WORDS = "html-lang-valid", "valid-lang", "button-name", "link-name", "empty-heading"

pytestmark = pytest.mark.long


def on_the_smallest_phone(player):
    faults = layout_faults(player)
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    faults += [f"at 200%, {each}" for each in layout_faults(player, is_enlarged=True)]
    player.page.evaluate("document.documentElement.style.fontSize = ''")
    return faults


def on_other_screens(player, sizes):
    faults = []
    for width, height in sizes:
        player.page.set_viewport_size({"width": width, "height": height})
        faults += [f"at {width} x {height}, {each}" for each in layout_faults(player)]
        faults += width_faults(player.page) if height == 750 else []
    player.page.set_viewport_size(SMALL)
    return faults


def walk(player, locale, look_for_faults):
    assert player.page.locator("html").get_attribute("lang") == locale
    load_axe(player.page)
    faults = [
        f"{stop}: {fault}"
        for stop in tour(player)
        for fault in (*look_for_faults(), *on_the_smallest_phone(player))
    ]
    assert not faults, "\n".join(faults)


def test_in_english_by_every_rule_of_access_and_on_tight_screens(visit):
    player = Walker(visit(save=well_used_save(), viewport=SMALL))
    walk(player, "en", lambda: access_faults(player.page) + on_other_screens(player, TIGHT_SIZES))


@pytest.mark.thorough
def test_in_english_on_roomy_screens(visit):
    player = Walker(visit(save=well_used_save(), viewport=SMALL))
    walk(player, "en", lambda: on_other_screens(player, ROOMY_SIZES))


@pytest.mark.thorough
def test_in_german_and_in_the_dark(visit):
    player = Walker(visit(save=well_used_save(), viewport=SMALL, locale="de", color_scheme="dark"))
    rules = "color-contrast", "link-in-text-block", *ABOUT_WORDS
    walk(player, "de", lambda: access_faults(player.page, *rules))


@pytest.mark.thorough
def test_in_arabic_and_with_heavy_hands(visit):
    player = HeavyHanded(visit(save=well_used_save(), viewport=SMALL, locale="ar"))
    walk(player, "ar", lambda: player.faults() + access_faults(player.page, *ABOUT_WORDS))


@pytest.mark.thorough
@pytest.mark.parametrize("locale", ["es", "ja"])
def test_in_the_other_languages(visit, locale):
    player = Walker(visit(save=well_used_save(), viewport=SMALL, locale=locale))
    walk(player, locale, lambda: access_faults(player.page, *ABOUT_WORDS))
