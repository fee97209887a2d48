"""The checks that CI runs, quickest first."""

from pathlib import Path

from tools import browsers, build, environment, node
from tools.programs import from_conda_forge
from tools.shell import run

_IN_PARALLEL = ("--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal")


def run_quick() -> None:
    """All that needs no browser."""
    python = environment.python()
    _lint(python)
    run(python, "-m", "pytest", "tests", *_IN_PARALLEL)


def run_all(*, other_browsers: bool) -> None:
    python = environment.python()
    _lint(python)
    build.build_if_stale()
    # Installed before the tests fan out over several processes.
    run(python, "-c", "from tools.browsers import chromium; chromium()")
    if other_browsers:
        browsers.firefox()
        browsers.webkit()
        browsers.screen_reader()
    selection = "" if other_browsers else "not other_browsers"
    run(python, "-m", "pytest", "tests", "e2e", *_IN_PARALLEL, "-m", selection)


def lint_workflow() -> None:
    run(from_conda_forge("actionlint", "1.7.12"))
    print("actionlint finds nothing.")


def _lint(python: Path) -> None:
    run(python, "-m", "ruff", "check")
    run(python, "-m", "ruff", "format", "--check")
    run(python, "-m", "mypy")
    run(python.with_name("lint-imports"), "--no-cache")
    node.install_packages()
    run("node", node.MODULES / "eslint" / "bin" / "eslint.js", "--max-warnings=0")
