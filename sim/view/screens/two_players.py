from sim.app.state import State
from sim.engine import Side
from sim.modes.two_players import TwoPlayers, wins_of
from sim.view.markup import Html, tag
from sim.view.page import Page
from sim.view.round import how_it_ended, result_card, round_page, undo_and_review
from sim.view.widgets import purse
from sim.view.words import COLOURS


def page(state: State, mode: TwoPlayers) -> Page:
    def result() -> Html:
        red, blue = (wins_of(side, state.profile) for side in Side)
        title = f"{COLOURS[mode.round.game.side_to_move]} wins!"
        text = tag("p", f"{how_it_ended(state, mode)} Wins so far: red {red}, blue {blue}.")
        return result_card(title, text, again="Play again", also=undo_and_review(state, mode))

    coins = purse(state.profile)
    return round_page(state, mode, title="Two players", result=result, beside_title=coins)
