"""A short course, played on the board."""

from sim.app.feature import Feature
from sim.app.state import State
from sim.messages import N_, _
from sim.save.section import set_of_names
from sim.ui.page import Tile
from sim.ui.widgets import icon

LEARN = "learn"
FINISHED = set_of_names("lessons", label=N_("Lessons"), place=7)
# The lessons in order. Each name is in addresses and in the save, so it never changes.
SLUGS = ("triangles", "corners", "opening", "reserves", "ending", "no-draw", "rules")


def _tile(state: State) -> Tile:
    done = len(state.profile[FINISHED].intersection(SLUGS))
    progress = _("{done} of {total}", done=done, total=len(SLUGS))
    return Tile(0, 2, LEARN, _("Learn"), icon("graduation-cap"), progress)


FEATURE = Feature(
    __name__,
    routes=(LEARN,),
    tiles=(_tile,),
    sections=(FINISHED,),
    styles=("styles.css",),
    tour=("#/learn", "#/learn/reserves", "draw AB"),
)
