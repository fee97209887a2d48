"""Starting makes next to no garbage, so none is looked for until `sim.main` has finished."""

import gc

gc.disable()
