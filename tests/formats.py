"""Dates and numbers from Babel, which has the CLDR data that a browser's `Intl` has."""

from babel import Locale
from babel.dates import format_date, format_skeleton
from babel.numbers import format_decimal

from sim.messages import Formats

_SKELETONS = {"short": "yMMMd", "month": "yMMMM"}
_PATTERNS = {"long": "long", "weekday": "cccc", "initial": "ccccc"}


class BabelFormats(Formats):
    def date(self, day, style, locale):
        locale = Locale.parse(locale, sep="-")
        if style in _SKELETONS:
            return format_skeleton(_SKELETONS[style], day, locale=locale)
        return format_date(day, _PATTERNS[style], locale)

    def number(self, value, locale):
        return format_decimal(value, locale=Locale.parse(locale, sep="-"))
