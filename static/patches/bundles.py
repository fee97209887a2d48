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

# Code that the library generates as text, compiled by the build. See generated_code.py.
GENERATED: dict[str, CodeType] = {}


class Bundle:
    """Both a finder and a loader, in the words of `importlib`."""

    def __init__(self, zip_path: str) -> None:
        self._zip = zipimport.zipimporter(zip_path)
        modules, generated, later = marshal.loads(self._zip.get_data(ENTRY))
        self._modules: dict[str, CodeType] = modules
        self._later: dict[str, str] = later  # the entry of each module that a start does not need
        GENERATED.update(generated)

    def find_spec(self, name: str, *_: object) -> machinery.ModuleSpec | None:
        if name in self._later and name not in self._modules:
            modules, generated = marshal.loads(self._zip.get_data(self._later[name]))
            self._modules.update(modules)
            GENERATED.update(generated)
        if code := self._modules.get(name):
            is_package = code.co_filename.endswith("/__init__.py")
            return machinery.ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self._modules[module.__name__], vars(module))


def mount(zip_path: str) -> None:
    sys.meta_path.insert(0, Bundle(zip_path))
