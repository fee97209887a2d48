"""Imports from a bundle: the bytecode of many modules, as one entry in a zip.

The usual search asks the file system about each module, which takes longer than running it.
tools/site/pack.py writes the bundles.
"""

import marshal
import sys
import zipimport
from importlib import machinery
from types import CodeType, ModuleType

ENTRY = "bundle"

# Code that the library generates as text, compiled by the build. See shortcuts.py.
GENERATED: dict[str, CodeType] = {}


class Bundle:
    """Both a finder and a loader, in the words of `importlib`."""

    def __init__(self, modules: dict[str, CodeType]) -> None:
        self._modules = modules

    def find_spec(self, name: str, *_: object) -> machinery.ModuleSpec | None:
        if code := self._modules.get(name):
            is_package = code.co_filename.endswith("/__init__.py")
            return machinery.ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self._modules[module.__name__], vars(module))


def mount(zip_path: str) -> None:
    modules, generated = marshal.loads(zipimport.zipimporter(zip_path).get_data(ENTRY))
    sys.meta_path.insert(0, Bundle(modules))
    GENERATED.update(generated)
