"""A real Mosquitto on loopback, for the tests and the benchmark."""

import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from tools.programs import find, install_system_packages, require


def program() -> str:
    """One that is installed, else Debian's, which also starts a service.

    That of conda-forge is built without WebSockets.
    """
    places = "mosquitto", "/usr/sbin/mosquitto"
    if not find(*places):
        install_system_packages("mosquitto")
    return require(find(*places), "Mosquitto is needed on the PATH, built with WebSockets.")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def mosquitto(port: int) -> Iterator[None]:
    """It takes WebSockets on that port. Version 2.0 will not start without a plain listener too."""
    settings = (
        f"allow_anonymous true\nlistener {free_port()} 127.0.0.1\n"
        f"listener {port} 127.0.0.1\nsocket_domain ipv4\nprotocol websockets\n"
    )
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "mosquitto.conf")).write_text(settings)
        with subprocess.Popen([program(), "-c", file], stderr=subprocess.PIPE, text=True) as broker:
            try:
                log = broker.stderr or ()
                if not any("running" in line for line in log):
                    raise OSError(f"Mosquitto did not start with these settings:\n{settings}")
                Thread(target=list, args=[log], daemon=True).start()  # or its pipe would fill
                yield
            finally:
                broker.kill()
