"""Keeps what a release wrote and answered in tests/releases/, where the tests replay it."""

import io
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tools.shell import CACHE, ROOT, ToolError, output_of

RELEASES = ROOT / "tests" / "releases"


def record(commit: str) -> Path:
    name = output_of("git", "rev-parse", "--verify", f"{commit}^{{commit}}").decode()[:7]
    with tempfile.TemporaryDirectory() as folder:
        archive = output_of("git", "archive", "--format=zip", name)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        # A table is named after the engine that made it, so another engine makes its own.
        (cache := Path(folder, CACHE.name)).mkdir()
        for table in CACHE.glob("table-*.txt"):
            shutil.copy(table, cache)
        shutil.copytree(RELEASES, Path(folder, "tests", "releases"), dirs_exist_ok=True)
        command = [sys.executable, "-X", "utf8", "-m", "tests.releases.recording"]
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise ToolError(f"{commit} could not be recorded.")
    file = RELEASES / f"{name}.json"
    file.write_bytes(_a_fact_to_a_line(json.loads(done.stdout)).encode())
    return file


def _a_fact_to_a_line(recording: dict[str, dict[str, object]]) -> str:
    def lines(facts: dict[str, object]) -> str:
        compact = json.JSONEncoder(separators=(",", ":")).encode
        return ",\n".join(f"  {compact(key)}: {compact(fact)}" for key, fact in facts.items())

    parts = ",\n".join(f'"{kind}": {{\n{lines(facts)}\n}}' for kind, facts in recording.items())
    return f"{{\n{parts}\n}}\n"


if __name__ == "__main__":
    try:
        print(f"Recorded in {record(sys.argv[1]).relative_to(ROOT)}.")
    except ToolError as error:
        sys.exit(str(error))
