"""The table in docs/runtime.md, against static/patches and the tests that it names."""

import re

from tools.shell import ROOT

PAGE = (ROOT / "docs" / "runtime.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| `([\w-]+\.(?:py|js))` \|.*\| (\S+) \|$", PAGE, re.MULTILINE)


def test_the_table_has_one_row_for_each_patch():
    files = [file.name for file in (ROOT / "static" / "patches").iterdir() if file.is_file()]
    assert sorted(patch for patch, _guard in ROWS) == sorted(files)


def test_each_row_names_a_guard_that_exists():
    source = (ROOT / "e2e" / "test_patches.py").read_text(encoding="utf-8")
    tests = re.findall(r"^def (test_\w+)", source, re.MULTILINE)
    assert {guard for _patch, guard in ROWS} == {f"`{test}`" for test in tests}
