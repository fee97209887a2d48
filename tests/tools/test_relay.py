"""The broker that sim-game brings."""

import json
import sys
from threading import Event
from urllib.request import urlopen

import pytest

from sim.broker import MOST_BYTES, MOST_RETAINED
from sim.relay import Relay
from sim.serve import SiteServer
from tools.driver import running
from tools.mqtt import eavesdropper
from tools.shell import ToolError
from tools.site.details import Details


@pytest.fixture
def server(tmp_path):
    (tmp_path / "relay.json").write_text("null")
    with running(SiteServer(tmp_path, ("127.0.0.1", 0))) as started:
        started.url = f"127.0.0.1:{started.server_port}/"
        yield started
        started.relay.stop()


def about(server):
    with urlopen(f"http://{server.url}relay.json") as answer:
        return json.load(answer)


def test_it_bounds_a_message_and_what_it_retains(server):
    server.relay, server.lan_address = Relay(), "http://laptop:8642/"
    assert about(server) == {"site": "http://laptop:8642/"}
    with eavesdropper(f"ws://{server.url}relay") as writer:
        for number in range(MOST_RETAINED + 5):
            writer.publish(f"kept/{number}", b"x", retain=True)
        writer.retained()
        is_cut_off = Event()
        writer.client.on_disconnect = lambda *_details: is_cut_off.set()
        writer.publish("kept/large", bytes(MOST_BYTES + 100), retain=True)
        assert is_cut_off.wait(20)
    with eavesdropper(f"ws://{server.url}relay") as reader:
        assert {*reader.retained()} == {f"kept/{n}" for n in range(5, MOST_RETAINED + 5)}


def test_if_it_cannot_start_one_line_says_why_and_the_site_has_none(server, capsys):
    server.relay = Relay(lambda: f"{sys.executable}-missing")
    assert about(server) is None
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("Live play is off, as its broker could not start: [Errno 2]")


@pytest.mark.parametrize(
    "address", ["https://a.example", "wss://a.example; script-src *", "wss://me:pw@a.example"]
)
def test_the_build_refuses_a_relay_that_the_policy_cannot_name(monkeypatch, address):
    monkeypatch.setenv("SIM_RELAY", address)
    with pytest.raises(ToolError, match="SIM_RELAY must"):
        Details.from_environment()
