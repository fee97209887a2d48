from sim.app.state import State
from sim.modes.classic import Classic
from sim.view.markup import Html, tag
from sim.view.page import Page
from sim.view.round import how_it_ended, result_card, round_page, undo_and_review
from sim.view.widgets import COIN, purse


def page(state: State, mode: Classic) -> Page:
    return round_page(
        state,
        mode,
        title=mode.level.name.capitalize(),
        result=lambda: _result(state, mode),
        beside_title=purse(state.profile),
    )


def _result(state: State, mode: Classic) -> Html:
    ending, also = how_it_ended(state, mode), undo_and_review(state, mode)
    if mode.round.is_won:
        prize = tag("p.prize", COIN, f"+{mode.level.prize} coins")
        return result_card("You win!", tag("p", ending), prize, again="Play again", also=also)
    text = tag("p", f"{ending} A loss pays no coins.")
    return result_card("The computer wins", text, again="Play again", also=also)
