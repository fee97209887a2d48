"""The whole app without a browser: a device with a clock and storage, and tabs open on it."""

from dataclasses import replace
from datetime import date
from random import Random

from selectolax.lexbor import LexborHTMLParser

from sim.app.events import Navigated, Pointer, Pressed
from sim.app.keeper import SAVE_KEY, StorageError
from sim.app.loop import App
from sim.engine import POINTS, Point
from sim.play.geometry import SPOTS
from sim.play.screen import Go
from sim.player.profile import Profile
from sim.player.savefile import read_stored, write_stored
from sim.player.wallet import Wallet
from sim.registry import page_of, screen_at
from sim.view.board import board_attributes

TODAY = date(2026, 3, 10)


class Device:
    def __init__(self):
        self.today = TODAY
        self.random = Random(0)
        self.items = {}
        self.writes = 0
        self.is_full = self.is_blocked = self.was_asked_to_persist = False

    def read(self, key):
        if self.is_blocked:
            raise StorageError
        return self.items.get(key)

    def write(self, key, text):
        if self.is_blocked or self.is_full:
            raise StorageError
        self.items[key] = text
        self.writes += 1

    def ask_to_persist(self):
        self.was_asked_to_persist = True

    @property
    def saved(self):
        profile, faults = read_stored(self.items[SAVE_KEY])
        assert not faults
        return profile

    def change_save(self, *, coins=None, **fields):
        profile = self.saved if SAVE_KEY in self.items else Profile()
        if coins is not None:
            fields["wallet"] = Wallet(coins, self.today)
        self.items[SAVE_KEY] = write_stored(replace(profile, **fields))


class Tab:
    """The app's host, and a player's hands and eyes."""

    def __init__(self, device, address="#/"):
        self.device = device
        self.requests = []
        self.address, self.own_address = address, ""
        self.reload()

    def today(self):
        return self.device.today

    def seed(self):
        return self.device.random.getrandbits(32)

    def after(self, delay_ms, callback):
        self.timers[callback] = delay_ms
        return lambda: self.timers.pop(callback, None)

    def show(self, state):
        self.page = page = page_of(state)
        self.board = page.board and board_attributes(page.board, state.gesture)
        self.address, self.own_address = page.address or self.address, page.own_address
        # The result card hides the panel.
        regions = page.notices, page.bar, page.content, page.result or page.panel
        self.html = LexborHTMLParser("".join([*regions, page.modal.html if page.modal else ""]))

    def perform(self, request, dispatch):
        self.requests.append(request)
        if isinstance(request, Go):
            self.go(request.address)

    def send(self, event):
        self.app.dispatch(event)

    def reload(self):
        self.timers = {}
        self.app = App(self, self.device, screen_at)
        self.go(self.own_address or self.address)

    def go(self, address):
        self.address = address
        self.send(Navigated(address))

    def start(self, address):
        """Goes there, puts the help away and lets the computer open."""
        self.go(address)
        if self.page.modal:
            self.press("close")
        self.wait()
        return self

    def press(self, action, value=""):
        """A control that is on the page. One that is off still sends its click."""
        control = self.control(action)
        assert control, f"there is no {action}"
        if control.tag == "a":
            self.go(control.attrs["href"])
        else:
            self.send(Pressed(action, value))

    def tap(self, points):
        for point in points.replace(" ", ""):
            self.send(Pointer("down", SPOTS[Point(point)]))
            self.send(Pointer("up", SPOTS[Point(point)]))

    @property
    def due_reply(self):
        """Draws the computer's next line when called; None if it owes none."""
        return next((ring for ring, delay_ms in self.timers.items() if delay_ms < 1000), None)

    def wait(self):
        """Until the computer has nothing more to draw."""
        while reply := self.due_reply:
            reply()

    def draw(self, lines):
        for line in lines.split():
            self.tap(line)
            self.wait()

    def play(self, strategy):
        while self.board_state == "yours":
            self.draw(strategy(self.game))

    @property
    def screen(self):
        return self.app.state.screen

    @property
    def profile(self):
        return self.app.state.profile

    @property
    def coins(self):
        return self.profile.wallet.coins

    @property
    def game(self):
        return self.page.board.game

    @property
    def board_state(self):
        return self.board["board", "data-state"]

    @property
    def marks(self):
        return {p: self.board[p, "data-mark"] for p in POINTS if (p, "data-mark") in self.board}

    def text(self, selector="body"):
        found = self.html.css_first(selector)
        return found.text().replace("\N{WORD JOINER}", "") if found else ""

    def value(self, name):
        return self.text(f'[data-value="{name}"]')

    @property
    def notice(self):
        return self.text("[data-notice]")

    def control(self, action):
        return self.html.css_first(f'[data-action="{action}"]')

    def is_on(self, action):
        return "aria-disabled" not in self.control(action).attrs

    def label(self, action):
        return " ".join(self.control(action).text().split())
