from sim.app.state import State
from sim.modes.practice import Practice
from sim.view.markup import Html, tag
from sim.view.page import Page
from sim.view.round import how_it_ended, result_card, round_page, undo_and_review


def page(state: State, mode: Practice) -> Page:
    def result() -> Html:
        title = "You win!" if mode.round.is_won else "The computer wins"
        text = tag("p", f"{how_it_ended(state, mode)} This round was off the record.")
        return result_card(title, text, again="Try again", also=undo_and_review(state, mode))

    return round_page(state, mode, title="Practice", result=result, back=state.origin)
