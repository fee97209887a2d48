"""Runs inside Pyodide: compiles the game, and the library modules that it uses, into two zips.

Compiling the library's source is most of a stock page's start-up, and most of it is never used.
static/patches/bundles.py reads the result.
"""

import importlib
import importlib.util
import marshal
import sys
from collections import defaultdict
from importlib.machinery import ModuleSpec
from types import CodeType

import bundles

from tools.site.lean import lean

Entry = tuple[dict[str, CodeType], dict[str, CodeType]]  # modules, and the code that they generate

PARTS = "/parts"
OURS = "sim", "tools"

# Imported only at the moment of use, so that importing the game does not give them away.
IMPORTED_LATE = [
    f"encodings.{name}"
    for name in (
        *("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig"),
        *("utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
    )
]
# What Python imports before it can read a bundle.
UNBUNDLED = (
    *("encodings", "encodings.aliases", "encodings.utf_8"),
    *("sitecustomize", "bundles", "paused_gc", "importlib", "types"),
)
# Shipped, but not as the build imported them.
FROM_FILES = {
    "sitecustomize": "/source/patches/sitecustomize.py",
    "sim.site_details": f"{PARTS}/site_details.py",
}


def is_of_game(module: str) -> bool:
    return module.partition(".")[0] == "sim"


def compiled(spec: ModuleSpec) -> CodeType:
    is_package = spec.submodule_search_locations is not None
    path = spec.name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
    source = spec.loader.get_data(spec.origin)  # type: ignore[union-attr]
    # The library may read its own types, as `singledispatch` does.
    tree = lean(source, path, keeps_types=not is_of_game(spec.name))
    return compile(tree, path, "exec", dont_inherit=True, optimize=2)


def entry_of(module: str) -> str:
    """For a module that a start does not need: one for each feature, and one for all the rest."""
    parts = module.split(".")
    return parts[2] if parts[:2] == ["sim", "features"] else "shared"


def entry(modules: dict[str, CodeType]) -> Entry:
    """The game's modules are run once more, to see what code is generated for just these."""
    bundles.GENERATED.clear()
    for name, code in modules.items():
        exec(code, {"__name__": name})
    return modules, bundles.GENERATED.copy()


def write_zip(name: str, first: Entry, later: dict[str, Entry]) -> None:
    import zipfile  # noqa: PLC0415 - at the top it would count as used, and be shipped

    # Flags 1 and a blank hash mark bytecode that is never checked against a source file.
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    modules, generated = first
    apart = [modules.pop(module) for module in UNBUNDLED if module in modules]
    entries = {f"{code.co_filename}c": header + marshal.dumps(code) for code in apart}
    places = {module: group for group, (inside, _generated) in later.items() for module in inside}
    entries[bundles.ENTRY] = marshal.dumps((modules, generated, places))
    entries |= {group: marshal.dumps(later[group]) for group in sorted(later)}
    with zipfile.ZipFile(f"{PARTS}/{name}", "w") as archive:
        for path, data in entries.items():
            member = zipfile.ZipInfo(path)  # with a fixed date, so that builds repeat
            archive.writestr(member, data)  # not deflated: the whole zip travels as xz


def main() -> None:
    # Kept apart from the game's, so that a release of the game leaves stdlib.zip as it is.
    generated_by_library = bundles.GENERATED.copy()
    for name in ("sim.main", "sim.features.shelves.view", *IMPORTED_LATE):
        importlib.import_module(name)
    at_start = set(sys.modules)
    for name in ("sim.warm_up", "sim.browser.relay", "sim.browser.camera"):
        importlib.import_module(name)
    for feature in sys.modules["sim.features"].FEATURES.all:
        if not feature.view.VIEWS:
            raise ImportError(f"{feature.package} has no views")

    specs = [getattr(module, "__spec__", None) for _, module in sorted(sys.modules.items())]
    specs += [importlib.util.spec_from_file_location(*each) for each in FROM_FILES.items()]
    modules = {spec.name: compiled(spec) for spec in specs if spec and spec.has_location}
    groups: dict[str, dict[str, CodeType]] = defaultdict(dict)
    for name in filter(is_of_game, modules):
        groups["" if name in at_start else entry_of(name)][name] = modules[name]
    library = {name: modules[name] for name in modules if name.split(".")[0] not in OURS}
    later = {group: entry(inside) for group, inside in groups.items()}
    write_zip("sim.zip", later.pop(""), later)
    write_zip("stdlib.zip", (library, generated_by_library), later={})


main()
