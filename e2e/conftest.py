import time

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.server import FaultyServer
from sim.save.store import SAVE_KEY
from tests.profiles import Profile, write_stored
from tools import build
from tools.browsers import launch_options
from tools.driver import Player, phone, running
from tools.shell import DIST
from tools.site.details import Details

expect.set_options(timeout=20_000)

SEEN_HELP = frozenset({"classic", "streak"})
# Installing the offline copy and painting animations are slow, so tests that need them say so.
QUICK = {"service_workers": "block", "reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**launch_options()) as launched:
        yield launched


@pytest.fixture(scope="session")
def next_release(tmp_path_factory, worker_id):
    """A second build, whose guide has a contact link. The first process to ask makes it for all."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "next-release"
    site, ended = folder / "site", folder / "ended"
    try:
        folder.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 300
        while not ended.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
    else:
        try:
            build.build(site, Details(contact="https://example.org/next-release"))
        finally:
            ended.touch()
    assert site.is_dir(), "the second build failed"
    return site.resolve()


@pytest.fixture
def server():
    with running(FaultyServer(DIST)) as started:
        yield started


@pytest.fixture
def errors():
    """Any that is still here when a test ends fails it."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def visitor(browser, server, errors):
    """Makes a player in a fresh browser profile, who has not opened the site yet.

    `save` is stored text, or the fields of a profile that has seen the help. None stores nothing.
    """
    contexts = []

    def describe(line):
        return f"{line.text} ({line.location['url']})"

    def watch(page):
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and errors.append(describe(line)))

    def check_host(request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            errors.append(f"a request left the site: {request.url}")

    def make(*, touch=True, save=(), **options):
        device = phone() if touch else {"viewport": {"width": 1280, "height": 800}}
        if save is not None:
            if not isinstance(save, str):
                save = write_stored(Profile(help_seen=SEEN_HELP, **dict(save)))
            item = {"name": SAVE_KEY, "value": save}
            origin = {"origin": f"http://127.0.0.1:{server.server_port}", "localStorage": [item]}
            options["storage_state"] = {"origins": [origin]}
        context = browser.new_context(**device | QUICK | options)
        contexts.append(context)
        context.on("page", watch)
        context.on("request", check_host)
        return Player(context.new_page(), server.url, touch=touch)

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def visit(visitor):
    def open_site(address="", **options):
        player = visitor(**options)
        player.open(address)
        return player

    return open_site


@pytest.fixture(params=[True, False], ids=["touch", "mouse"])
def touch(request):
    return request.param
