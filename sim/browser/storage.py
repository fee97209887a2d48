"""localStorage, where merely looking can throw."""

import js
from pyodide.ffi import JsException

from sim.browser.bridge import call_async
from sim.browser.quirks import is_firefox
from sim.save.store import StorageError


class LocalStorage:
    def __init__(self) -> None:
        self._latest: dict[str, str] = {}  # what each key held when last read or written

    def read(self, key: str) -> str | None:
        try:
            storage = js.localStorage
            # Bringing a long text into Python is slow, and sending one out is not. So it stays
            # in a JavaScript array until it is known to have changed.
            found = js.Array.of(key).map(storage.getItem, storage)
        except (JsException, AttributeError) as error:
            raise StorageError from error
        if key not in self._latest or not found.includes(self._latest[key]):
            text = found[0]
            if not isinstance(text, str):  # a missing key gives jsnull
                return None
            self._latest[key] = text
        return self._latest[key]

    def write(self, key: str, text: str) -> None:
        try:
            js.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError from error
        self._latest[key] = text

    def ask_to_persist(self) -> None:
        manager = getattr(js.navigator, "storage", None)
        # Firefox would put the question to the player, in the middle of a round.
        if manager and hasattr(manager, "persist") and not is_firefox():
            call_async(manager, "persist")
