"""Dates as people write them. The catalogue gives each language its own names and order."""

from datetime import date

from sim.messages import N_, _

# Translators: the twelve months, as they are written inside a date, with a space between two.
_MONTHS = N_(
    "January February March April May June July August September October November December"
)
# Translators: the same, shortened for a narrow column.
_SHORT_MONTHS = N_("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")


def long_date(day: date) -> str:
    # Translators: a date, such as 24 December 2026.
    return _("{day} {month} {year}", day=day.day, month=_month(_MONTHS, day), year=str(day.year))


def short_date(day: date) -> str:
    month = _month(_SHORT_MONTHS, day)
    # Translators: a date in a list, such as 24 Dec 2026.
    return _("{day} {short_month} {year}", day=day.day, short_month=month, year=str(day.year))


def month_and_year(day: date) -> str:
    # Translators: the heading of a calendar, such as December 2026.
    return _("{month} {year}", month=_month(_MONTHS, day), year=str(day.year))


def _month(names: str, day: date) -> str:
    return _(names).split()[day.month - 1]
