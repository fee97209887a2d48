"""The licences of everything that the site carries."""

import json
from pathlib import Path

from tools.node import MODULES
from tools.shell import ROOT

_BUNDLED = (
    "@pyscript/core",
    "pyodide",
    "morphdom",
    "workbox-core",
    "workbox-precaching",
    "workbox-routing",
    "workbox-strategies",
    "lucide-static",
    "@fontsource/patrick-hand",
    "@fontsource-variable/nunito",
)
# Built into PyScript's own bundle.
_INSIDE_PYSCRIPT = (
    "polyscript",
    "coincident",
    "reflected-ffi",
    "basic-devtools",
    "codedent",
    "html-escaper",
    "sticky-module",
    "to-json-callback",
    "type-checked-collections",
    "@ungap/with-resolvers",
    "@webreflection/fetch",
    "@webreflection/idb-map",
    "@webreflection/utils",
)
_INSIDE_PYODIDE = """Pyodide is served unchanged, except that its JavaScript is joined and minified.
Its source is at https://github.com/pyodide/pyodide.
It contains CPython, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under the
PSF License Agreement (https://docs.python.org/3/license.html, which also lists the software inside
CPython), and Emscripten's runtime, under the MIT licence (https://github.com/emscripten-core/emscripten).
The Python library here is cut to the modules in use and compiled to bytecode."""


def collect() -> str:
    sections = [f"Sim\n\n{(ROOT / 'LICENSE').read_text(encoding='utf-8')}"]
    sections += [_section(MODULES / name) for name in (*_BUNDLED, *_INSIDE_PYSCRIPT)]
    return f"\n\n{'=' * 80}\n\n".join(sections)


def _section(package: Path) -> str:
    about = json.loads((package / "package.json").read_text(encoding="utf-8"))
    files = [file for file in sorted(package.iterdir()) if file.name.upper().startswith("LICENSE")]
    # Some packages name their licence without including it.
    pointer = f"The terms are at https://spdx.org/licenses/{about['license']}.html"
    texts = [file.read_text(encoding="utf-8").strip() for file in files] or [pointer]
    if about["name"] == "pyodide":
        texts.append(_INSIDE_PYODIDE)
    return "\n\n".join([f"{about['name']} {about['version']} ({about['license']})", *texts])
