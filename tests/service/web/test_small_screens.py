"""Every page but the table in play, on the smallest phone, upright and on its side."""

import pytest

from tests.service.web.browsing import win_round
from tests.service.web.fitting import keep_picture, page_faults
from tests.support.api import eventually, ok
from tests.support.challenges import block, challenge

SIZES = [{"width": 320, "height": 568}, {"width": 568, "height": 320}]
LONG_NAMES = ("陳小明" * 21 + "陳", "W" * 64, "Cy")
LARGE_TEXT = "size => { document.documentElement.style.fontSize = size; }"


@pytest.fixture(scope="module")
def scene(server):
    """A player with a long name, a rating, and tables in every state."""
    ada, bo, cy = players = [server.api.player(name) for name in LONG_NAMES]
    plan = {"visibility": "public", "options": {"target_score": 1}, "turn_seconds": 86400}
    rated, playing = (ada.create("herbalism", ["me", "open", "open"], **plan) for _ in range(2))
    for match in (rated, playing):
        bo.join(match)
        cy.join(match)
    while ada.view(rated)["status"] == "playing":
        win_round(rated, players)
    eventually(lambda: ok(ada.get(f"/players/{ada.id}"))["ratings"])
    ok(bo.post(f"/matches/{rated['id']}/rematch"))
    hosted = ada.create("herbalism", ["open", "open", "bot:easy", "open"])
    bo.join(hosted)
    theirs = bo.create("artichokes", ["me", "open"])
    private, cancelled = (
        bo.create("artichokes", ["me", "open"], visibility="private") for _ in "ab"
    )
    ok(bo.post(f"/matches/{cancelled['id']}/cancel"))
    received = challenge(bo, ada, cy, turn_seconds=86400)
    block(ada, server.api.player(LONG_NAMES[1]))
    return ada, [
        ("/", ".rematch", None),
        ("/new/herbalism", "#name input", "[name=level][value='']"),
        ("/new/artichokes", "#name input", None),
        ("/rules/herbalism", ".help", None),
        ("/rules/artichokes", ".help", None),
        (f"/m/{hosted['id']}", ".share img", None),
        (f"/m/{hosted['id']}?", ".share img", ".room .quiet"),
        (f"/m/{theirs['id']}", ".room .notice", None),
        (f"/m/{private['id']}#invite={private['invite']}", ".join", None),
        (f"/m/{cancelled['id']}#invite={cancelled['invite']}", ".blank", None),
        ("/account", "#devices li", None),
        ("/account?", "#devices li", "#add-device"),
        ("/device#secret", "#outcome", None),
        ("/records", ".drop", None),
        ("/puzzles/herbalism/2026-03-04", ".week", None),
        ("/leaderboards", ".standings", None),
        (f"/p/{ada.id}", "#past li", None),
        (f"/challenge/{bo.id}?game=herbalism", "#name input", None),
        (f"/m/{received['id']}", ".challenged", None),
        ("/rivals", ".people", None),
        ("/nothing", ".blank", None),
    ]


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_nothing_is_tiny_cut_or_off_the_screen(visit, scene, locale):
    player, stops = scene
    page, faults = visit(player, locale=locale, viewport=SIZES[0], faults=True), {}
    for number, (path, ready, press) in enumerate(stops):
        page.goto(path)
        page.locator(ready).first.wait_for()
        if press:
            page.locator(press).click()
            page.locator("dialog[open], #tests").wait_for()
        for size, text in [(SIZES[1], "100%"), (SIZES[0], "150%"), (SIZES[0], "100%")]:
            page.set_viewport_size(size)
            page.evaluate(LARGE_TEXT, text)
            for fault in page_faults(page):
                faults.setdefault(fault, f"{path} at {size['width']} px and {text}")
            keep_picture(page, f"{locale}-{size['width']}-{text[:-1]}-{number:02}", full_page=True)
    assert not faults, "\n".join(map(str, faults.items()))
