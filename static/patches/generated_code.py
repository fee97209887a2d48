"""Each dataclass and named tuple writes its methods as text. The build has compiled them already.

A module's own `exec` or `eval` hides the built-in one, so only these two modules are affected.
"""

import collections
import dataclasses
from types import CodeType

from bundles import GENERATED


def _compiled(source: str, mode: str) -> CodeType:
    if source not in GENERATED:
        GENERATED[source] = compile(source, "<string>", mode)
    return GENERATED[source]


vars(dataclasses)["exec"] = lambda source, *scopes: exec(_compiled(source, "exec"), *scopes)
vars(collections)["eval"] = lambda source, *scopes: eval(_compiled(source, "eval"), *scopes)
