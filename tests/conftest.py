import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from sim.engine import use_table
from sim.messages import use_formats
from tests.formats import BabelFormats
from tests.tab import Device, Tab
from tools import tables

# The same examples on every run, unless a long run asks for new ones.
settings.register_profile(
    "seeded",
    derandomize="SIM_LONG_RUN" not in os.environ,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

use_formats(BabelFormats())

# The searches keep millions of objects alive, which frequent collections would go over each time.
gc.set_threshold(100_000)


@pytest.fixture
def seven():
    """Answers on seven points are looked up, as in the page."""
    use_table(tables.table(7), 7)


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def tab(device):
    return Tab(device)
