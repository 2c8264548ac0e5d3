"""Fixtures that open a page in each browser that this machine has."""

import shutil

import pytest
from playwright.sync_api import Error, sync_playwright

WIDTH, HEIGHT = 360, 740
# The pages are local files, so Firefox has nothing to look up.
OFFLINE = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


@pytest.fixture(scope="module", params=["chromium", "firefox-esr"])
def tab(request):
    """One phone-sized tab for a whole module, since Firefox takes seconds to open one."""
    path = shutil.which(request.param)
    if not path:
        pytest.skip(f"{request.param} is not installed")
    with sync_playwright() as playwright:
        if request.param == "chromium":
            browser = playwright.chromium.launch(executable_path=path)
        else:  # this channel drives a stock Firefox, over WebDriver BiDi
            options = {"channel": "moz-firefox", "firefox_user_prefs": OFFLINE}
            browser = playwright.firefox.launch(executable_path=path, **options)
        try:
            page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        except Error as error:
            if "unknown command" not in error.message:
                raise
            pytest.skip(f"this Playwright is too new for {request.param} {browser.version}")
        yield page
        browser.close()


@pytest.fixture
def open_page(tab):
    """Open a file. It must log nothing, request nothing else and fit the screen."""
    complaints, requests, opened = [], set(), set()
    listeners = {
        "console": lambda message: complaints.append(message.text),
        "pageerror": lambda error: complaints.append(str(error)),
        "request": lambda request: requests.add(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def open_page(path):
        opened.add(path.absolute().as_uri())
        tab.goto(path.absolute().as_uri())
        return tab

    yield open_page
    overflow = tab.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert (complaints, requests - opened, overflow) == ([], set(), 0)


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click(
            force=True
        )  # without waiting for still frames


def places(page, selector):
    """Where each match stands on the screen."""
    script = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"
    return page.locator(selector).evaluate_all(script)


def tap_steadily(page, target, controls, times):
    """Tap one spot again and again. After each tap, no control may have moved."""
    page.locator(target).scroll_into_view_if_needed()
    before, [box] = places(page, controls), places(page, target)
    for _ in range(times):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert places(page, controls) == before
        yield
