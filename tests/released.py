"""Runs code in an earlier release, taken from the repository's own history."""

import io
import subprocess
import sys
import tarfile

from tools.shell import ROOT

FIRST_RELEASE = "855af53"


def unpack(folder, commit=FIRST_RELEASE):
    command = ["git", "archive", commit, "sim", "tests/tab.py"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    assert done.returncode == 0, f"this test needs a clone with commit {commit} in its history"
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return folder


def run_in(folder, code, text=""):
    """What the code prints, run in that copy of Sim with `text` as its input."""
    command = [sys.executable, "-X", "utf8", "-c", code]
    return subprocess.check_output(command, cwd=folder, input=text, encoding="utf-8")
