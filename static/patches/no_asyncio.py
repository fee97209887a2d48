"""The game awaits nothing, so asyncio and the event loop keep only what Pyodide reads of them."""

import sys
from types import ModuleType


class _Unheeded:
    """Event loop and future in one, for promises that nobody awaits, such as `scrollTo`'s."""

    def create_future(self) -> "_Unheeded":
        return self

    def done(self) -> bool:
        return True


asyncio = sys.modules["asyncio"] = ModuleType("asyncio")
vars(asyncio).update(get_event_loop=_Unheeded, InvalidStateError=RuntimeError)

webloop = sys.modules["pyodide.webloop"] = ModuleType("pyodide.webloop")
vars(webloop).update(_initialize_event_loop=lambda: None)
