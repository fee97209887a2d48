"""Python runs this as it starts, before Pyodide's own code. All of it is to make that quicker."""

import gc
import sys

import bundles

# Starting makes next to no garbage. `sim.main` turns collection back on.
gc.disable()

bundles.mount(next(path for path in sys.path if path.endswith(".zip")))
__import__("shortcuts")  # only now, since it is in the bundle
