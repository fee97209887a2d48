"""Every translation is whole and current, and its plurals, dates and numbers are its own."""

import re
from datetime import date
from string import Formatter

import pytest
from babel import Locale
from babel.messages.catalog import Catalog
from babel.numbers import format_decimal

from sim.messages import _, ngettext, number, use_catalogue
from sim.ui import dates
from sim.ui.loading import direction, own_name
from sim.ui.words import listed, sentences
from tests.tab import Tab
from tests.tour import tour, well_used_save
from tools import messages
from tools.site.languages import LOCALE, catalogues, code_of

FILES = sorted(LOCALE.glob("*.po"))
each_file = pytest.mark.parametrize("file", FILES, ids=code_of)


@pytest.fixture(scope="module")
def source():
    return messages.extract()


@pytest.fixture(scope="module")
def compiled():
    return catalogues()


@pytest.fixture
def speak(compiled):
    yield lambda code: use_catalogue(compiled[code])
    use_catalogue("")


def placeholders(text):
    return {field for _text, field, *_rest in Formatter().parse(text)} - {None}


def faults_of(translation, source):
    own = {each.id: each for each in translation if each.id}
    wanted = {each.id for each in source if each.id}
    faults = [("stale", each) for each in [*own.keys() - wanted, *translation.obsolete]]
    for key in sorted(wanted, key=str):
        if key not in own or not messages.is_translated(own[key]):
            faults.append(("missing", key))
        elif not has_its_placeholders(own[key], translation.num_plurals):
            faults.append(("placeholders", key))
    return faults


def has_its_placeholders(message, plurals):
    """A form for one or two may say so in a word, but the last must give the count."""
    expected = placeholders(messages.forms_of(message.id)[-1])
    forms = [placeholders(form) for form in messages.forms_of(message.string)]
    if not message.pluralizable:
        return forms == [expected]
    others_fit = all(form - {"count"} == expected - {"count"} for form in forms)
    return len(forms) == plurals and others_fit and forms[-1] >= expected


def test_the_four_translations_are_there():
    assert {"ar", "de", "es", "ja"} <= {*map(code_of, FILES)}


@each_file
def test_no_message_is_missing_or_stale_and_no_placeholder_differs(file, source):
    assert faults_of(messages.read(file), source) == [], "run: python3 dev.py messages"


def test_that_check_finds_each_kind_of_fault():
    source, translation = Catalog(), Catalog(locale="de")
    for key in ("absent", "empty", "changed", "Hi {name}", ("{count} cat", "{count} cats")):
        source.add(key)
    translation.add("gone", "weg")
    translation.add("empty", "")
    translation.add("changed", "anders", flags=["fuzzy"])
    translation.add("Hi {name}", "Hallo {Name}")
    translation.add(("{count} cat", "{count} cats"), ("Eine Katze", "Katzen"))
    kinds = sorted(kind for kind, _key in faults_of(translation, source))
    assert kinds == ["missing"] * 3 + ["placeholders"] * 2 + ["stale"]


@each_file
def test_its_settings_agree_with_unicodes_data(file, speak):
    speak(code_of(file))
    locale = Locale.parse(file.stem)
    assert (own_name().lower(), direction()) == (locale.display_name.lower(), locale.text_direction)
    months = [dates.month_and_year(date(2026, month, 1)) for month in range(1, 13)]
    short = [dates.short_date(date(2026, month, 1)) for month in range(1, 13)]
    assert (len(set(months)), len(set(short)), len(set(dates.weekdays()))) == (12, 12, 7)
    assert number(1_234_567) == format_decimal(1_234_567, locale=locale)


@pytest.mark.parametrize(
    ("code", "day", "thousands", "first_day"),
    [
        ("en", "24 December 2026", "1,234", "Monday"),
        ("es", "24 de diciembre de 2026", "1234", "lunes"),
        ("de", "24. Dezember 2026", "1.234", "Montag"),
        ("ja", "2026年12月24日", "1,234", "日曜日"),
        ("ar", "24 ديسمبر 2026", "1,234", "السبت"),
    ],
)
def test_dates_and_numbers_follow_the_language(speak, code, day, thousands, first_day):
    speak(code)
    assert (dates.long_date(date(2026, 12, 24)), dates.weekdays()[0].name) == (day, first_day)
    assert thousands in ngettext("{count} coin", "{count} coins", 1234)


def test_arabic_has_six_plurals_and_japanese_one_and_no_spaces(speak):
    def forms(*counts):
        return [re.sub("[0-9,]", "", ngettext("{count} coin", "{count} coins", n)) for n in counts]

    speak("ar")
    assert len(set(forms(1, 2, 3, 11))) == 4
    assert forms(103, 1003, 211, 1100, 1001) == forms(3, 3, 11, 100, 101)
    speak("ja")
    assert len(set(forms(0, 1, 2, 11))) == 1
    assert (sentences("あ。", "い。"), listed("ABC")) == ("あ。い。", "A、BとC")


@each_file
def test_the_whole_tour_can_be_taken(file, speak, device):
    speak(code_of(file))
    device.change_save(help_seen=frozenset({"classic", "streak"}), **well_used_save())
    tab = Tab(device)
    assert [stop for stop in tour(tab) if "{" in tab.text()] == []


def test_one_new_file_is_a_new_language_and_what_it_lacks_stays_english(tmp_path, source):
    file = tmp_path / "pt_BR.po"
    file.write_text('msgid "Undo"\nmsgstr "Desfazer"\n', encoding="utf-8")
    file.write_bytes(messages.updated(messages.read(file), source))
    try:
        use_catalogue(catalogues(tmp_path)["pt-BR"])
        assert (_("Undo"), _("Hint")) == ("Desfazer", "Hint")
    finally:
        use_catalogue("")
