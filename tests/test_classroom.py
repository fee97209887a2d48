"""The lesson in docs/classroom.md can be given as it stands."""

import re

import pytest

from sim.features.friends.screens import BrokenLink
from tools.shell import ROOT

LESSON = (ROOT / "docs" / "classroom.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("address", re.findall("`(#/.*?)`", LESSON))
def test_each_address_opens_its_own_screen(tab, address):
    tab.go(address)
    assert not isinstance(tab.screen, BrokenLink)
    assert tab.screen.address == address


@pytest.mark.parametrize(
    ("address", "lines", "triangles"),
    [
        ("#/five/sandbox/colours-rbbrrbbrbr", 10, 0),
        ("#/sandbox/colours-rbbrorbborboroo", 10, 0),
        ("#/sandbox/colours-brbrbbrbrbrbbrb", 15, 2),
    ],
)
def test_the_colourings_are_what_it_says(tab, address, lines, triangles):
    assert f"`{address}`" in LESSON
    tab.go(address)
    drawing = tab.page.board.drawing
    assert (len(drawing.owners), len(drawing.triangles)) == (lines, triangles)
