"""Runs inside Pyodide: compiles the game, and the library modules that it uses, into two zips.

Compiling the library's source is most of a stock page's start-up, and most of it is never used.
static/patches/bundles.py reads the result.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
from importlib.machinery import ModuleSpec
from types import CodeType

import bundles

PARTS = "/parts"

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


def without_signature_types(source: bytes, path: str) -> ast.Module:
    """Python compiles a second function to hold them, even with `annotations` from `__future__`."""
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def compiled(spec: ModuleSpec) -> CodeType:
    is_package = spec.submodule_search_locations is not None
    path = spec.name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
    source = spec.loader.get_data(spec.origin)  # type: ignore[union-attr]
    if is_of_game(spec.name):  # the library may read its own, as `singledispatch` does
        source = without_signature_types(source, path)
    return compile(source, path, "exec", dont_inherit=True, optimize=2)


def entry_of(module: str) -> str:
    """For a module that a start does not need: one for each feature, and one for all the rest."""
    parts = module.split(".")
    return parts[2] if parts[:2] == ["sim", "features"] else "shared"


def write_zip(
    name: str, modules: dict[str, CodeType], generated: dict[str, CodeType], later: dict[str, str]
) -> None:
    import zipfile  # noqa: PLC0415 - at the top it would count as used, and be shipped

    # Flags 1 and a blank hash mark bytecode that is never checked against a source file.
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    apart = [code for module, code in modules.items() if module in UNBUNDLED]
    first = {key: code for key, code in modules.items() if key not in (*UNBUNDLED, *later)}
    entries = {f"{code.co_filename}c": header + marshal.dumps(code) for code in apart}
    entries[bundles.ENTRY] = marshal.dumps((first, generated, later))
    for group in sorted({*later.values()}):
        entries[group] = marshal.dumps({key: modules[key] for key in later if later[key] == group})
    with zipfile.ZipFile(f"{PARTS}/{name}", "w") as archive:
        for path, data in entries.items():
            entry = zipfile.ZipInfo(path)  # with a fixed date, so that builds repeat
            archive.writestr(entry, data)  # not deflated: the whole zip travels as xz


def main() -> None:
    # Kept apart from the game's, so that a release of the game leaves stdlib.zip as it is.
    generated_by_library = bundles.GENERATED.copy()
    bundles.GENERATED.clear()
    sys.path.append("/source")
    for name in ("sim.main", *IMPORTED_LATE):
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
    game = {name: code for name, code in modules.items() if is_of_game(name)}
    library = {name: code for name, code in modules.items() if name not in game}
    later = {name: entry_of(name) for name in game if name not in at_start}
    write_zip("sim.zip", game, bundles.GENERATED.copy(), later)
    write_zip("stdlib.zip", library, generated_by_library, later={})


main()
