"""Dates and lengths of time, as people write them."""

from datetime import date

from sim.messages import _, date_text, per_language

_written = per_language(date_text)  # a call to the browser is dear


def long_date(day: date) -> str:
    return _written(day, "long")


def short_date(day: date) -> str:
    return _written(day, "short")


def month_and_year(day: date) -> str:
    return _written(day, "month")


def hours_and_minutes(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    if not hours:
        # Translators: a length of time, as short as it can be written.
        return _("{minutes} min", minutes=minutes)
    # Translators: a length of time, as short as it can be written.
    return _("{hours} h {minutes} min", hours=hours, minutes=minutes)


def weekday_name(day: date) -> str:
    return _written(day, "weekday")


def weekday_initial(day: date) -> str:
    return _written(day, "initial")
