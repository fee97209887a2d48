"""The checks that CI runs, quickest first."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import browsers, build, environment, mosquitto, node
from tools.programs import from_conda_forge
from tools.shell import run

_IN_PARALLEL = ("--maxprocesses=4", "--dist=worksteal")


def run_quick() -> None:
    """All of the plain command that needs no browser."""
    python = environment.python()
    _lint(python)
    processes = "--numprocesses=logical"
    run(python, "-m", "pytest", "tests", *_IN_PARALLEL, processes, "-m", "not thorough")


def run_all(*, other_browsers: bool, thorough: bool = False) -> None:
    node.install_packages()
    # A first build keeps one core busy for most of a minute, so the other installs and lints.
    with ThreadPoolExecutor() as pool:
        building = pool.submit(build.build_if_stale)
        python = environment.python()
        installing = pool.submit(_install_programs, python)
        _lint(python)
        building.result()
        installing.result()
    if other_browsers:
        browsers.firefox()
        browsers.webkit()
        browsers.screen_reader()
    wanted = {"other_browsers": other_browsers, "thorough": thorough}
    selection = " and ".join(f"not {marker}" for marker in wanted if not wanted[marker])
    # One more than the cores, since a browser test spends much of its time waiting.
    processes = f"--numprocesses={_cores() + 1}"
    run(python, "-m", "pytest", "e2e", "tests", *_IN_PARALLEL, processes, "-m", selection)


def lint_workflow() -> None:
    run(from_conda_forge("actionlint", "1.7.12"))
    print("actionlint finds nothing.")


def _install_programs(python: Path) -> None:
    """Done once, before the tests fan out over several processes."""
    run(python, "-c", "from tools.browsers import chromium; chromium()")
    mosquitto.program()


def _lint(python: Path) -> None:
    node.install_packages()
    linters: list[list[str | Path]] = [
        [python, "-m", "mypy"],
        [python, "-m", "ruff", "check"],
        [python, "-m", "ruff", "format", "--check"],
        [python.with_name("lint-imports"), "--no-cache"],
        ["node", node.MODULES / "eslint" / "bin" / "eslint.js", "--max-warnings=0"],
    ]
    with ThreadPoolExecutor() as pool:
        for linting in [pool.submit(run, *linter) for linter in linters]:
            linting.result()


def _cores() -> int:
    """Those that this process may use, which in a container can be few of the machine's."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
