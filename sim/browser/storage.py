"""localStorage, where merely looking can throw."""

import js
from pyodide.ffi import JsException

from sim.browser.bridge import call_async
from sim.browser.quirks import is_firefox
from sim.save.store import StorageError


class LocalStorage:
    def read(self, key: str) -> str | None:
        try:
            text = js.localStorage.getItem(key)
        except (JsException, AttributeError) as error:
            raise StorageError from error
        return text if isinstance(text, str) else None  # a missing key gives jsnull

    def write(self, key: str, text: str) -> None:
        try:
            js.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError from error

    def ask_to_persist(self) -> None:
        manager = getattr(js.navigator, "storage", None)
        # Firefox would put the question to the player, in the middle of a round.
        if manager and hasattr(manager, "persist") and not is_firefox():
            call_async(manager, "persist")
