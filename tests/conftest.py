import gc
import os
import sys
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from sim.engine import board, position, table, use_table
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


def _remember_every_answer(function):
    """The engine's caches are sized for a phone, and the tests walk the whole game many times."""
    unbounded = cache(function.__wrapped__)
    for name, module in sys.modules.items():
        if name.startswith("sim.engine") and getattr(module, function.__name__, None) is function:
            setattr(module, function.__name__, unbounded)


_remember_every_answer(position.class_of)
_remember_every_answer(board.forbidden_by)


@pytest.fixture(autouse=True)
def _own_tables(monkeypatch):
    """A table that one test puts to use is gone in the next."""
    monkeypatch.setattr(table, "_tables", dict(table._tables))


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
