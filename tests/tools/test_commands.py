"""What dev.py and sim-game say and serve."""

import argparse
import gzip
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Barrier

import pytest

from sim import serve
from tools import browsers
from tools.driver import running
from tools.shell import ROOT, ToolError
from tools.site.details import Details


def options(*words):
    parser = argparse.ArgumentParser()
    serve.add_options(parser)
    return parser.parse_args(["--no-browser", *words])


@pytest.fixture
def listeners(monkeypatch):
    """The addresses that `serve` listened on. It returns at once rather than serving."""
    found = []
    monkeypatch.setattr(serve.SiteServer, "serve_forever", lambda s: found.append(s.server_address))
    return found


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_a_missing_node_is_named(tmp_path):
    environment = os.environ | {"PATH": str(tmp_path)}
    command = [sys.executable, "-S", ROOT / "dev.py", "build"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("Building Sim needs Node.js 20 or newer")


def test_an_old_python_is_named():
    pretend = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('dev.py')"
    done = subprocess.run(
        [sys.executable, "-c", pretend], cwd=ROOT, capture_output=True, check=False
    )
    assert done.stderr.startswith(b"Sim needs Python 3.11 or newer")


def test_a_missing_browser_is_an_error(monkeypatch):
    monkeypatch.setenv("SIM_CHROMIUM", "no-such-browser")
    with pytest.raises(ToolError, match="no-such-browser"):
        browsers.chromium()


def test_a_contact_address_must_be_a_link(monkeypatch):
    monkeypatch.setenv("SIM_CONTACT", "javascript:alert(1)")
    with pytest.raises(ToolError, match="SIM_CONTACT must start with"):
        Details.from_environment()


def test_a_busy_port_that_was_asked_for_gets_a_message(tmp_path, busy_port, capsys):
    with pytest.raises(SystemExit, match="--port"):
        serve.serve(tmp_path, options("--port", str(busy_port)), start_relay=lambda: None)
    assert f"Port {busy_port} is busy" in capsys.readouterr().err


def test_a_busy_usual_port_gives_way_to_another(
    tmp_path, busy_port, listeners, monkeypatch, capsys
):
    monkeypatch.setattr(serve, "USUAL_PORT", busy_port)
    serve.serve(tmp_path, options(), start_relay=lambda: None)
    [(host, port)] = listeners
    assert (host, port > busy_port) == ("127.0.0.1", True)
    assert f"http://127.0.0.1:{port}/" in capsys.readouterr().out


def test_lan_listens_everywhere_and_prints_the_phones_address(
    tmp_path, listeners, monkeypatch, capsys
):
    monkeypatch.setattr(serve, "_lan_address", lambda: "laptop")
    serve.serve(tmp_path, options("--lan", "--port", "0"), start_relay=lambda: None)
    [(host, port)] = listeners
    assert host == "0.0.0.0"
    assert f"On a phone: http://laptop:{port}/" in capsys.readouterr().out


def test_the_server_sets_types_compresses_and_keeps_to_its_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "a.wasm").write_bytes(b"wasm")
    (tmp_path / "private.txt").write_text("private")
    with running(serve.SiteServer(tmp_path / "site", ("127.0.0.1", 0))) as server:
        connection = HTTPConnection(*server.server_address)

        def get(path):
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            answer = connection.getresponse()
            return answer.status, answer.headers["Content-Type"], gzip.decompress(answer.read())

        assert get("/a.wasm?x=1") == (200, "application/wasm", b"wasm")
        for path in ("/../private.txt", "/%2e%2e/private.txt", f"/{tmp_path}/private.txt", "/%00"):
            assert get(path)[0] == 404
        connection.close()


def test_requests_that_arrive_together_compress_a_file_once(tmp_path, monkeypatch):
    body, together, compressed = os.urandom(2_000_000), Barrier(8, timeout=30), []
    (tmp_path / "a.wasm").write_bytes(body)
    compress = gzip.compress
    monkeypatch.setattr(gzip, "compress", lambda *a: compressed.append(a) or compress(*a))

    class Server(serve.SiteServer):
        def find(self, address):
            together.wait()
            return super().find(address)

    def get(address):
        connection = HTTPConnection(*address)
        connection.request("GET", "/a.wasm", headers={"Accept-Encoding": "gzip"})
        answer = connection.getresponse().read()
        connection.close()
        return gzip.decompress(answer)

    with running(Server(tmp_path, ("127.0.0.1", 0))) as server, ThreadPoolExecutor(8) as pool:
        assert set(pool.map(get, [server.server_address] * 8)) == {body}
    assert len(compressed) == 1
