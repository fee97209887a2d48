"""A page that many tests use in turn, since starting Python costs more than most tests do.

Between two tests the interpreter stays, and the game is started again in it.
"""

from pathlib import Path

from sim.save.store import SAVE_KEY
from tools.driver import Player

_SCRIPT = Path(__file__).with_suffix(".js")
_START_AGAIN = "import sim.main; sim.main.main()"
# The options of a browser profile that can be changed while it is open, and their usual values.
_MEDIA = {"color_scheme": "light", "reduced_motion": "no-preference", "forced_colors": "none"}
CHANGEABLE = {"viewport", *_MEDIA}

# What these do outlasts a test, and cannot be seen from inside the page.
_OF_BOTH = "add_init_script on once route route_from_har route_web_socket set_default_timeout "
_OF_BOTH += "set_default_navigation_timeout set_extra_http_headers"
_LASTING = {
    "page": f"{_OF_BOTH} add_locator_handler",
    "context": f"{_OF_BOTH} add_cookies grant_permissions new_page set_offline",
    "keyboard": "down",
    "mouse": "down",
    "player": "run_python",
}


class SharedPage:
    def __init__(self, context, site, *, touch):
        self._page = page = context.new_page()
        self._site, self._touch = site, touch
        self._session = context.new_cdp_session(page)
        self._is_spoilt = False
        page.add_init_script(path=_SCRIPT)
        self._own_player = Player(page, site, touch=touch)
        self._own_player.open()
        page.evaluate("sharedPage.remember()")
        self._watch(page=page, context=context, keyboard=page.keyboard, mouse=page.mouse)
        self._watch_sessions(context)

    def lend(self, address, save, options):
        """The game as a new profile with this save would find it."""
        page = self._page
        page.set_viewport_size(options["viewport"])
        media = {name: options.get(name, usual) for name, usual in _MEDIA.items()}
        page.emulate_media(media="null", contrast="no-preference", **media)
        # In a corner, so that nothing is hovered and the next tap is not half of a double tap.
        (page.touchscreen.tap if self._touch else page.mouse.click)(0, 0)
        page.evaluate("given => sharedPage.reset(...given)", [self._site + address, SAVE_KEY, save])
        self._session.send("Page.resetNavigationHistory")
        self._own_player.run_python(_START_AGAIN)
        player = Player(page, self._site, touch=self._touch)
        self._watch(player=player)
        return player

    def take_back(self):
        """Stops the game, and says whether the page is fit for another test."""
        if self._is_spoilt or self._page.is_closed():
            return False
        return self._page.evaluate("globalThis.sharedPage?.stop()") is True

    def close(self):
        self._page.context.close()

    def _watch_sessions(self, context):
        """Of all that DevTools can do, only input is known to leave nothing behind."""
        new_session = context.new_cdp_session

        def new_watched_session(page):
            session = new_session(page)
            send = session.send

            def watched_send(method, *arguments):
                self._is_spoilt |= not method.startswith("Input.")
                return send(method, *arguments)

            session.send = watched_send
            return session

        context.new_cdp_session = new_watched_session

    def _watch(self, **owners):
        def spoiling(method):
            def call(*arguments, **options):
                self._is_spoilt = True
                return method(*arguments, **options)

            return call

        for kind, owner in owners.items():
            for name in _LASTING[kind].split():
                setattr(owner, name, spoiling(getattr(owner, name)))
