"""A short course, played on the board."""

from importlib import import_module

from sim.app.feature import Feature, Occasion
from sim.app.links import GAME, Link
from sim.app.state import State
from sim.features.lessons.saved import FINISHED, STEPS_REACHED
from sim.messages import _
from sim.ui.addresses import Route, optional, segment
from sim.ui.markup import Html
from sim.ui.page import Tile
from sim.ui.widgets import icon

LEARN = Route("learn")
# A lesson's name, a step's number, and a game to go on from.
LESSON = LEARN / segment(str) / optional(segment(int)) / optional(GAME)
# The lessons in order. Each name is in addresses and in the save, so it never changes.
SLUGS = ("triangles", "corners", "opening", "reserves", "ending", "count", "no-draw", "rules")


def _tile(state: State) -> Tile:
    done = len(state.profile[FINISHED].intersection(SLUGS))
    progress = _("{done} of {total}", done=done, total=len(SLUGS))
    return Tile(0, 2, LEARN.address(), _("Learn"), icon("graduation-cap"), progress)


def _after_a_first_loss(played: Link) -> Html:
    return Html(import_module(f"{__name__}.view").advice(played))


FEATURE = Feature(
    __name__,
    routes=(LEARN, LESSON),
    tiles=(_tile,),
    sections=(FINISHED, STEPS_REACHED),
    styles=("styles.css",),
    tour=(
        "#/learn",
        "#/learn/reserves/3",
        "draw AB",
        "#/learn/count, draw BD",
        "draw BF CD",
        "#/learn/count/3, draw CD",
        "#/learn/no-draw, draw AB AC BC",
        "#/learn/no-draw/4, tap A, tap B, tap C, tap D, tap E, tap F",
        "#/learn/rules/10",
        "help",
        "close, #/learn",
    ),
    offers={Occasion.FIRST_LOSS: _after_a_first_loss},
)
