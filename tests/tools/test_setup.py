"""Finding and installing the tools, on systems other than the one that runs the tests."""

import subprocess
import sys

import pytest

from tools import environment, programs, shell


def test_on_windows_a_path_is_found_without_its_ending(tmp_path, monkeypatch):
    program, started = tmp_path / "lint-imports.exe", []
    program.touch(mode=0o755)

    def start(command, **_options):
        started.append(command)
        return subprocess.CompletedProcess(command, 0)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(subprocess, "run", start)
        shell.run(tmp_path / "lint-imports", "--no-cache")
        found = programs.find(str(tmp_path / "lint-imports"))
    assert (started, found) == ([[str(program), "--no-cache"]], str(program))


def test_a_fuzzer_that_cannot_be_installed_is_explained(tmp_path, monkeypatch):
    def fail(*_command):
        raise shell.ToolError("pip failed.")

    (tmp_path / "ready").touch()
    monkeypatch.setattr(environment, "_VENV", tmp_path)
    monkeypatch.setattr(environment, "_PYTHON", tmp_path / "ready")
    monkeypatch.setattr(environment, "run", fail)
    with pytest.raises(shell.ToolError, match=r"only for Python 3\.11 to 3\.14 on x86-64 Linux"):
        environment.python("fuzz")
    assert not (tmp_path / "installed-fuzz").exists()
