"""Every screen and card is accessible and fits. One walk makes all the checks of a language."""

import pytest

from e2e.checks import access_faults, layout_faults, load_axe
from e2e.helpers import SMALL
from tests.tour import tour, well_used_save

OTHER_SIZES = [(390, 844), (568, 320), (844, 390), (1280, 800)]

pytestmark = pytest.mark.long


def with_large_text(player):
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    faults = layout_faults(player, is_enlarged=True)
    player.page.evaluate("document.documentElement.style.fontSize = ''")
    return [f"at 200%, {fault}" for fault in faults]


@pytest.mark.parametrize(("locale", "theme"), [("en", "light"), ("de", "dark"), ("ar", "light")])
def test_on_the_smallest_phone(visit, locale, theme):
    player = visit(save=well_used_save(), viewport=SMALL, locale=locale, color_scheme=theme)
    assert player.page.locator("html").get_attribute("lang") == locale
    load_axe(player.page)
    faults = [
        f"{stop}: {fault}"
        for stop in tour(player)
        for fault in (*access_faults(player.page), *layout_faults(player), *with_large_text(player))
    ]
    assert not faults, "\n".join(faults)


def test_on_every_other_screen(visit):
    player, faults = visit(save=well_used_save()), []
    for stop in tour(player):
        for width, height in OTHER_SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            faults += [f"{stop} at {width} x {height}: {each}" for each in layout_faults(player)]
    assert not faults, "\n".join(faults)
