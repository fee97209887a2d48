"""The player's finished games, what they add up to, and their mistakes as puzzles."""

from importlib import import_module

from sim.app.feature import Feature
from sim.app.results import Result
from sim.app.state import State
from sim.features.games.saved import HISTORY, MISTAKES_TO_SOLVE
from sim.messages import _, ngettext
from sim.save.profile import Profile
from sim.ui.page import Tile
from sim.ui.widgets import icon

GAMES = "games"
MISTAKES = "mistakes"


def _tile(state: State) -> Tile:
    count = state.profile[HISTORY].games_played
    progress = ngettext("{count} game", "{count} games", count) if count else _("None yet")
    return Tile(2, 1, GAMES, _("My games"), icon("chart-no-axes-column"), progress)


def _on_result(result: Result, times: int, profile: Profile) -> Profile:
    recording = import_module(f"{__name__}.recording")  # so that a start does not pay for it
    changed: Profile = (recording.add if times > 0 else recording.remove)(result, profile)
    return changed


FEATURE = Feature(
    __name__,
    routes=(GAMES, MISTAKES),
    tiles=(_tile,),
    sections=(HISTORY, MISTAKES_TO_SOLVE),
    on_result=_on_result,
    styles=("styles.css",),
    tour=("#/games", "#/mistakes/9-ACBFADCEAEDEAFDFBC, win"),
)
