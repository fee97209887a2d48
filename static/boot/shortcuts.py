"""Spares Pyodide and the library the start-up work that the game has no use for.

The build starts with it too, and ships only the modules that are then imported.
"""

import collections
import dataclasses
import inspect
import sys
from collections import UserString
from types import CodeType, ModuleType, SimpleNamespace

from bundles import GENERATED


def _compiled(source: str, mode: str) -> CodeType:
    if source not in GENERATED:
        GENERATED[source] = compile(source, "<string>", mode)
    return GENERATED[source]


# Each dataclass and named tuple writes its methods as text. The build has compiled them already.
vars(dataclasses)["exec"] = lambda source, *scopes: exec(_compiled(source, "exec"), *scopes)
vars(collections)["eval"] = lambda source, *scopes: eval(_compiled(source, "eval"), *scopes)
# Docstrings are stripped, so each dataclass would make one up from its signature.
vars(dataclasses)["inspect"] = SimpleNamespace(signature=lambda *_, **__: "", unwrap=inspect.unwrap)


class _Unheeded:
    """Event loop and future in one, for promises that nobody awaits, such as `scrollTo`'s."""

    def create_future(self) -> "_Unheeded":
        return self

    def done(self) -> bool:
        return True


class _NoColours:
    def __getattr__(self, name: str) -> str:
        return ""


# Pyodide imports these, and with them a third of the library. The game awaits nothing, installs
# nothing and has no terminal, so each gets a stand-in with just the names that are read.
_STAND_INS: dict[str, dict[str, object]] = {
    "asyncio": {"get_event_loop": _Unheeded, "InvalidStateError": RuntimeError},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        # JavaScript calls __str__ on these two, which a plain string would lose on the way.
        "SITE_PACKAGES": UserString("/lib/site-packages"),
        "DSO_DIR": UserString("/usr/lib"),
        "init_loaded_packages": lambda: None,
    },
    "_colorize": {
        "can_colorize": lambda **_: False,
        "get_theme": lambda **_: SimpleNamespace(traceback=_NoColours()),
    },
}
for name, contents in _STAND_INS.items():
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)
