import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from sim.save.names import tidy_name

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    "name", ['<b>Al</b> & "Bo"', "محمد", "李小龙", "नमस्ते", FAMILY * 24, "🇳🇴" * 24]
)
def test_a_name_stays_as_typed(name):
    assert tidy_name(f"  {name}\n") == name


@pytest.mark.parametrize("character", ["x", "e\u0301", FAMILY, "👍🏽", "🇳🇴"])
def test_a_name_is_cut_at_24_characters_as_a_reader_counts_them(character):
    assert tidy_name(character * 30) == character * 24


@pytest.mark.parametrize("blank", ["", "   ", "\u200b\u200d", "\x00\t", "\u3000"])
def test_an_invisible_name_is_empty(blank):
    assert tidy_name(blank) == ""


@given(st.text(st.characters() | st.sampled_from(" \n\u200d\u0301🇳👍🏽")))
@example("a" + "\u0301" * 5000)
def test_a_tidy_name_is_bounded_and_stays_as_it_is(typed):
    name = tidy_name(typed)
    assert len(name.encode()) <= 24 * 10 * 4
    assert tidy_name(name) == name
