"""Python runs this as it starts, before Pyodide's own code. It applies the Python patches."""

import sys

import bundles
import paused_gc  # noqa: F401

bundles.mount(next(path for path in sys.path if path.endswith(".zip")))
# Only now, since these are in the bundle.
for patch in ("generated_code", "no_asyncio", "no_package_loader"):
    __import__(patch)
