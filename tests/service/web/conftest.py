import pytest
from playwright.sync_api import sync_playwright

from service.api.session import COOKIE
from tests.service.web.browsing import DESKTOP, TIMEOUT_MS
from tests.support import chromium


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def visit(browser, server):
    """Opens a page in a browser of its own, as a stranger or as one of the API's players.

    The test fails on a script's error, unless it holds one of the texts in `errors`, each of which
    must then be seen. Unless `faults` are expected, it fails on any error in the console too.
    A player's pace is fast, so that no test waits on bots longer than it must.
    """
    contexts, seen, expected = [], [], []

    def visit(player=None, *, at=server, faults=False, errors=(), pace="fast", **options):
        options = {"viewport": DESKTOP, "reduced_motion": "reduce", "locale": "en-GB"} | options
        context = browser.new_context(base_url=at.url, **options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda error: seen.append(f"{error.error}\n{error.error.stack}"))
        expected.extend(errors)
        if not faults:
            context.on("console", lambda line: line.type == "error" and seen.append(line.text))
        if player:
            player.request("PATCH", "/me/preferences", {"pace": pace})
            context.add_cookies([{"name": COOKIE, "value": player.token, "url": at.url}])
        return context.new_page()

    yield visit
    unexpected = [error for error in seen if not any(text in error for text in expected)]
    missing = [text for text in expected if not any(text in error for error in seen)]
    for context in contexts:
        context.close()
    assert (unexpected, missing) == ([], [])
