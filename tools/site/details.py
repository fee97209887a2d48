"""The things that a publisher tells the build."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from tools.shell import ToolError

# All that a content security policy can name.
_PLAIN_RELAY = re.compile(r"wss?://[\w.-]+(:\d+)?(/[\w./~%-]*)?", re.ASCII)


class Details(NamedTuple):
    contact: str = ""
    url: str = ""  # link previews need the picture's full address
    relay: str = ""

    @classmethod
    def from_environment(cls) -> Details:
        contact = _address("SIM_CONTACT", ("https://", "http://", "mailto:"))
        url = _address("SIM_SITE_URL", ("https://", "http://"))
        relay = _address("SIM_RELAY", ("wss://", "ws://"))
        if relay and not _PLAIN_RELAY.fullmatch(relay):
            raise ToolError(f"SIM_RELAY must be a host, with any port and path, but it is {relay}")
        return cls(contact, url and url.rstrip("/") + "/", relay)


def _address(variable: str, schemes: tuple[str, ...]) -> str:
    address = os.environ.get(variable, "").strip()
    if address and not address.startswith(schemes):
        raise ToolError(f"{variable} must start with {' or '.join(schemes)}, but it is {address}")
    return address
