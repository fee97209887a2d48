"""The wait for a board's table, which is downloaded when that board is first opened."""

from sim.app.feature import Feature
from sim.ui.addresses import FETCHING

FEATURE = Feature(__name__, routes=(FETCHING,), styles=("styles.css",))
