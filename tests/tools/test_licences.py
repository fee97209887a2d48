"""licences.txt and the wheel's licence field, against what the runtime says that it holds."""

import json
import re
import tomllib
from zipfile import ZipFile

import pytest

from tools import node
from tools.shell import ROOT
from tools.site import licences

# Emscripten's own file systems, and the parts of its C library.
OF_EMSCRIPTEN = {"idbfs", "nodefs", "proxyfs", "workerfs", "dl", "m", "pthread"}


@pytest.fixture(scope="module")
def listed():
    """The licence under each heading of licences.txt."""
    node.install_packages()
    headings = [
        section.strip().partition("\n")[0] for section in licences.collect().split("=" * 80)
    ]
    return dict(re.findall(r"(.+) \((.+)\)", "\n".join(headings)))


def test_every_package_in_pyscripts_source_map_is_listed(listed):
    [source_map] = (node.MODULES / "@pyscript/core/dist").glob("core-*.js.map")
    sources = json.loads(source_map.read_text(encoding="utf-8"))["sources"]
    inside = set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)", " ".join(sources)))
    assert "weak-id" in inside
    assert inside | {"morphdom", "pyodide"} <= {title.split()[0] for title in listed}


def test_every_library_linked_into_pyodide_is_listed(listed):
    with ZipFile(node.MODULES / "pyodide/python_stdlib.zip") as library:
        settings = library.read("_sysconfigdata__emscripten_wasm32-emscripten.py").decode()
    named = re.findall(r"(?<![\w-])(?:-l|-sUSE_|lib(?=\w+\.a\b))([A-Za-z0-9]+)", settings)
    linked = {name.lower() for name in named} - OF_EMSCRIPTEN
    assert "zstd" in linked
    titles = " ".join(listed).lower()
    assert [name for name in sorted({*linked, "hiwire", "libffi"}) if name not in titles] == []


def test_the_wheels_licence_field_names_just_the_licences_in_the_site(listed):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert set(project["license"].split(" AND ")) == set(listed.values())
