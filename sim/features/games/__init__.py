"""The player's finished games, what they add up to, and their mistakes as puzzles."""

from importlib import import_module

from sim.app.feature import Feature
from sim.app.links import GAME
from sim.app.results import Result
from sim.app.state import State
from sim.features.games.saved import GAME_LOG, MISTAKES_TO_SOLVE
from sim.messages import _, ngettext
from sim.save.profile import Profile
from sim.ui.addresses import Route, optional
from sim.ui.page import Tile
from sim.ui.widgets import icon

GAMES = Route("games")
MISTAKES = Route("mistakes", any_rules=True) / optional(GAME)


def _tile(state: State) -> Tile:
    count = state.profile[GAME_LOG].games_played
    progress = ngettext("{count} game", "{count} games", count) if count else _("None yet")
    return Tile(2, 1, GAMES.address(), _("My games"), icon("chart-no-axes-column"), progress)


def _on_result(result: Result, times: int, profile: Profile) -> Profile:
    recording = import_module(f"{__name__}.recording")  # so that a start does not pay for it
    changed: Profile = (recording.add if times > 0 else recording.remove)(result, profile)
    return changed


FEATURE = Feature(
    __name__,
    routes=(GAMES, MISTAKES),
    tiles=(_tile,),
    sections=(GAME_LOG, MISTAKES_TO_SOLVE),
    on_result=_on_result,
    styles=("styles.css",),
    tour=("#/games", "#/mistakes/9-ACBFADCEAEDEAFDFBC, win"),
)
