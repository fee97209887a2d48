"""Runs code in an interpreter of its own, which has imported nothing yet."""

import subprocess
import sys


def run_in(folder, code):
    """What the code prints, run in that copy of Sim."""
    command = [sys.executable, "-X", "utf8", "-c", code]
    return subprocess.check_output(command, cwd=folder, encoding="utf-8")
