"""Dates and lengths of time, as people write them."""

from functools import partial

from sim.messages import _, date_text, per_language

_written = per_language(date_text)  # a call to the browser is dear
long_date = partial(_written, style="long")
short_date = partial(_written, style="short")
month_and_year = partial(_written, style="month")
weekday_name = partial(_written, style="weekday")
weekday_initial = partial(_written, style="initial")


def hours_and_minutes(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    if not hours:
        # Translators: a length of time, as short as it can be written.
        return _("{minutes} min", minutes=minutes)
    # Translators: a length of time, as short as it can be written.
    return _("{hours} h {minutes} min", hours=hours, minutes=minutes)
