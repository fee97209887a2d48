"""The game's own server, with a log of what it sent and a way to make a download go wrong."""

from sim.serve import SiteHandler, SiteServer
from tools.driver import SUB_PATH


class FaultyServer(SiteServer):
    def __init__(self, site):
        super().__init__(site, ("127.0.0.1", 0), SUB_PATH)
        self.RequestHandlerClass = _Handler
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.sent = []  # the path of each answer that had a body
        self.faults = {}  # part of a path -> a function that answers in place of the handler
        self.heals_on_reload = False


class _Handler(SiteHandler):
    def do_GET(self):  # noqa: N802
        if self.server.heals_on_reload and self.path == SUB_PATH:
            self.server.faults.clear()
        for part, answer in list(self.server.faults.items()):
            if part in self.path:
                answer(self)
                return
        if body := self.send_head():
            self.server.sent.append(self.path)
        self.wfile.write(body)


def refuse(handler):
    handler.send_error(503)


def hang_up(handler):
    handler.close_connection = True


def cut_off(handler):
    body = handler.send_head()
    handler.wfile.write(body[: len(body) // 2])
    hang_up(handler)


def mislabel(handler):
    """The right bytes, under a type that WebAssembly refuses."""
    body = handler.server.find(handler.path).read_bytes()
    handler.send_response(200)
    handler.send_header("Content-Type", "text/plain")
    handler.send_header("Content-Length", str(len(body)))
    handler.end_headers()
    handler.wfile.write(body)


def drip(gate):
    """Sends a quarter of the file each time the semaphore is released."""

    def answer(handler):
        body = handler.send_head()
        size = len(body) // 4 + 1
        for start in range(0, len(body), size):
            gate.acquire(timeout=60)
            handler.wfile.write(body[start : start + size])

    return answer
