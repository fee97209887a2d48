"""Dates as people write them. The catalogue gives each language its own names and order."""

from datetime import date
from typing import NamedTuple

from sim.messages import N_, _

# Translators: the twelve months, as they are written inside a date, with a space between two.
_MONTHS = N_(
    "January February March April May June July August September October November December"
)
# Translators: the same, shortened for a narrow column.
_SHORT_MONTHS = N_("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
# Translators: the seven days, always from Monday, with a space between two.
_WEEKDAYS = N_("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
# Translators: the same, in one to three letters, for the columns of a calendar.
_SHORT_WEEKDAYS = N_("Mo Tu We Th Fr Sa Su")
# Translators: not shown. The day on which a calendar's week begins: 1 is Monday, 6 is Saturday
# and 7 is Sunday.
_FIRST_WEEKDAY = N_("1")


class Weekday(NamedTuple):
    name: str
    short_name: str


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


def hours_and_minutes(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    if not hours:
        # Translators: a length of time, as short as it can be written.
        return _("{minutes} min", minutes=minutes)
    # Translators: a length of time, as short as it can be written.
    return _("{hours} h {minutes} min", hours=hours, minutes=minutes)


def weekday_of(day: date) -> Weekday:
    return _weekday(day.weekday())


def weekdays() -> list[Weekday]:
    """In the order of a calendar's columns."""
    return [_weekday((_first_weekday() + column) % 7) for column in range(7)]


def weeks_of(month: date) -> list[list[date | None]]:
    """The rows of a calendar. A cell that belongs to another month is None."""
    first = month.replace(day=1)
    length = 31 if first.month == 12 else (first.replace(month=first.month + 1) - first).days
    blanks = (first.weekday() - _first_weekday()) % 7
    cells = [
        first.replace(day=number) if 1 <= number <= length else None
        for number in range(1 - blanks, length + 7)
    ]
    return [cells[start : start + 7] for start in range(0, blanks + length, 7)]


def _first_weekday() -> int:
    return int(_(_FIRST_WEEKDAY)) - 1


def _weekday(number: int) -> Weekday:
    return Weekday(_(_WEEKDAYS).split()[number], _(_SHORT_WEEKDAYS).split()[number])


def _month(names: str, day: date) -> str:
    return _(names).split()[day.month - 1]
