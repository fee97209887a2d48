"""The solver's tables, and whatever else is slow to work out, kept until the engine changes."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sim.engine.derive import derive_table
from sim.engine.rules import Rules, rules_for
from tools.shell import CACHE, ROOT, fingerprint, write_whole

if sys.platform != "win32":
    import fcntl


def table(board: int | Rules) -> str:
    rules = board if isinstance(board, Rules) else rules_for(board)
    return kept(f"table-{rules.name}", lambda: derive_table(rules))


def kept(name: str, work_out: Callable[[], str], *sources: Path) -> str:
    """What `work_out` gives. It runs again only when the engine or one of `sources` has changed."""
    files = [*sorted(ROOT.glob("sim/engine/*.py")), *sources]
    file = CACHE / f"{name}-{fingerprint(each.read_bytes() for each in files)}.txt"
    CACHE.mkdir(exist_ok=True)
    with _one_at_a_time(name):
        if not file.is_file():
            with _no_collections():
                text = work_out()
            write_whole(file, text.encode())
    return file.read_text(encoding="utf-8")


@contextmanager
def _one_at_a_time(name: str) -> Iterator[None]:
    """A second process waits for the first one's result. On Windows it works out its own."""
    with (CACHE / f"{name}.lock").open("w") as lock:
        if sys.platform != "win32":
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def _no_collections() -> Iterator[None]:
    """A search keeps millions of objects alive, and every collection would go over them all."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
