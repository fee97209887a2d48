"""A private Linux desktop: a display, and the bus by which a screen reader reaches a browser."""

import os
import re
import subprocess
import time
from contextlib import contextmanager

from tools import browsers

_REGISTRY = "org.a11y.atspi.Registry"
_DESKTOP = _REGISTRY, "/org/a11y/atspi/accessible/root"


@contextmanager
def _daemon(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display():
    """Gives the environment in which a program opens its windows there."""
    with _daemon("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp") as x:
        yield os.environ | {"DISPLAY": f":{x.stdout.readline().strip()}"}


@contextmanager
def screen_reader():
    registry = browsers.screen_reader()
    with (
        display() as environment,
        _daemon("dbus-daemon", "--session", "--print-address", env=environment) as bus,
    ):
        address = bus.stdout.readline().strip()
        environment.update(
            DBUS_SESSION_BUS_ADDRESS=address, AT_SPI_BUS_ADDRESS=address, ACCESSIBILITY_ENABLED="1"
        )
        with _daemon(registry, env=environment):
            wait = ["gdbus", "wait", "--session", "--timeout", "30", _REGISTRY]
            subprocess.run(wait, env=environment, check=True)
            yield ScreenReader(environment)


class ScreenReader:
    """Finds things by their spoken names and presses them, with the AT-SPI calls that Orca uses."""

    def __init__(self, environment):
        self.environment = environment
        self._nearby = _DESKTOP  # the parent of the last thing pressed, to be searched first

    def press(self, name):
        deadline = time.monotonic() + 30  # the browser's tree follows the page a little later
        while not (found := self._find(name, self._nearby) or self._find(name, _DESKTOP)):
            assert time.monotonic() < deadline, f"a screen reader finds no {name!r}"
        assert "true" in self._call(found, "org.a11y.atspi.Action.DoAction", "0")

    def _find(self, name, node, parent=_DESKTOP):
        interface = "org.a11y.atspi.Accessible"
        spoken = self._call(node, "org.freedesktop.DBus.Properties.Get", interface, "Name")
        if spoken == f"(<'{name}'>,)":
            self._nearby = parent
            return node
        listed = self._call(node, f"{interface}.GetChildren")
        children = re.findall(r"'(:[\d.]+)', (?:objectpath )?'([^']+)'", listed)
        # From the end, where the page is: the browser's own toolbars come first.
        finds = (self._find(name, child, node) for child in reversed(children))
        return next(filter(None, finds), None)

    def _call(self, node, method, *arguments):
        """The reply as text, which is empty if the node has gone."""
        owner, path = node
        command = ["gdbus", "call", "--session", "-d", owner, "-o", path, "-m", method, *arguments]
        reply = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=False
        )
        return reply.stdout.strip()
