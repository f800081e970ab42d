import os

import pytest
from playwright.sync_api import sync_playwright

from games.bots.search import warm_up
from games.presenters.table import table_settings
from games.web import preferences
from games.web.identity import GUEST_COOKIE
from tests.browser import engines, install
from tests.browser.geometry import DESKTOP


def require(found, what):
    if not found:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"NO {what}, so its tests did not run. See tests/browser/install.py.")


@pytest.fixture(scope="package")
def playwright():
    require(install.chromium(), "CHROMIUM")
    warm_up.load()  # as the server does, or a first hint would wait for the compiler
    # Playwright keeps an event loop running, which Django takes for asynchronous code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        patch.setenv("SE_OFFLINE", "true")
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright, tmp_path_factory):
    return engines.launch_chromium(playwright, tmp_path_factory.mktemp("chromium"))


@pytest.fixture(params=["chromium", "webkit", "firefox"])
def new_device(request, playwright, live_server, tmp_path_factory):
    """Start a browser of each engine in turn, with a default text size."""
    devices = []

    def new_device(text_size=16):
        folder = tmp_path_factory.mktemp(request.param)
        if request.param == "chromium":
            device = engines.Chromium(playwright, folder, text_size)
        elif request.param == "webkit":
            require(install.mini_browser(), "WEBKIT")
            device = engines.WebKit(folder, text_size)
        else:
            require(install.FIREFOX.exists(), "FIREFOX 115")
            device = engines.Firefox(folder, text_size)
        devices.append(device)
        device.name, device.text_size = f"{request.param}-{text_size}", text_size
        return device

    yield new_device
    for device in devices:
        device.quit()


@pytest.fixture
def complaints():
    """What the browser's console objects to. Any left at the end fail the test."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_page(browser, live_server, complaints):
    """Open pages, each in a browser context of its own, as on a device of its own."""
    contexts = []

    def new_page(size=DESKTOP, player=None, settings="speed=fast", **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = browser.new_context(viewport=viewport, base_url=live_server.url, **options)
        contexts.append(context)
        context.set_default_timeout(30_000)
        cookies = {preferences.COOKIE: settings} | ({GUEST_COOKIE: player.token} if player else {})
        context.add_cookies(
            [{"name": k, "value": v, "url": live_server.url} for k, v in cookies.items()]
        )
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        return page

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def no_waiting(monkeypatch):
    """Hurry the computer players, for tests that play many hands."""
    monkeypatch.setitem(table_settings.PACE, "fast", (10, 10))
