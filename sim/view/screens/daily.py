from sim.app.state import State
from sim.modes.daily import Daily
from sim.view.markup import Html, tag
from sim.view.page import Page, Tile
from sim.view.round import result_card, round_page
from sim.view.solving import missed_card, solving_announcement, solving_message, solving_review
from sim.view.widgets import button, icon, unseen
from sim.view.words import count_of

_TO_TODAY = button("today", "Skip to today")


def page(state: State, mode: Daily) -> Page:
    days = state.profile.diary.days_in_a_row(mode.day)
    is_todays = mode.day == state.today
    earlier = "" if is_todays or mode.is_over else f"The puzzle of {mode.day} still counts. "
    return round_page(
        state,
        mode,
        title="Daily",
        message=earlier + solving_message(state, mode),
        announcement=solving_announcement(state, mode),
        result=lambda: _result(state, mode),
        beside_title=tag("p.purse", icon("flame"), unseen("Days in a row: "), days),
        controls=None if is_todays else _TO_TODAY,
    )


def tile(state: State) -> Tile:
    diary = state.profile.diary
    days = diary.days_in_a_row(state.today)
    if state.today in diary.solved:
        art, progress = icon("calendar-check"), f"Day {days} solved"
    elif diary.day_in_hand(state.today) != state.today:
        art, progress = icon("calendar"), "Unfinished"
    else:
        art, progress = icon("calendar"), f"{days} in a row" if days else "New today"
    return Tile(0, "#/daily", "Daily", art, progress)


def _result(state: State, mode: Daily) -> Html:
    if not mode.round.is_won:
        return missed_card(state, mode, None if mode.day == state.today else _TO_TODAY)
    days = count_of(state.profile.diary.days_in_a_row(mode.day), "day")
    text = tag("p", f"{mode.day}, on try {mode.misses(state.profile) + 1}. {days} in a row.")
    again = "More puzzles" if mode.day == state.today else "Today's puzzle"
    also = button("share", icon("share-2"), "Share"), solving_review(mode)
    return result_card("Solved!", text, again=again, also=also)
