"""Programs on the pages, and the player's own feed there."""

import pytest
from playwright.sync_api import expect

from tests.service.web.fitting import keep_picture, page_faults
from tests.service.web.test_small_screens import LARGE_TEXT, SIZES
from tests.support.api import eventually, ok
from tests.support.tables import END_TURN, seated

NAME = "<b>" + "W" * 61
MARKED = f"[AI] {NAME}"


@pytest.fixture(scope="module")
def scene(server):
    """A person, and a rated program with a long name that she is playing."""
    ada, hal = server.api.player(), server.api.player(NAME, program=True)
    lost = hal.create("artichokes", ["me", "bot:hard"])
    hal.act(lost)
    ok(hal.post(f"/matches/{lost['id']}/resign"))
    match = seated([hal, ada])
    ok(hal.post(f"/matches/{match['id']}/chat", {"text": "Hello"}), 201)
    eventually(lambda: ok(hal.get(f"/players/{hal.id}"))["ratings"])
    return ada, hal, match


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_a_program_can_be_challenged_while_it_is_online(visit, scene, locale):
    ada, hal, _ = scene
    page = visit(ada, locale=locale, viewport=SIZES[0])
    with hal.own_feed():
        eventually(lambda: hal.id in ada.get("/programs").text)
        page.goto("/programs")
        expect(page.locator(f"#online li:has([href='/challenge/{hal.id}'])")).to_contain_text(
            MARKED
        )
        expect(page.locator(f"#artichokes [href='/p/{hal.id}']")).to_have_text(MARKED)
        expect(page.locator("#artichokes .fixed-mark")).to_have_count(3)
        for size, text in [(SIZES[1], "100%"), (SIZES[0], "150%"), (SIZES[0], "100%")]:
            page.set_viewport_size(size)
            page.evaluate(LARGE_TEXT, text)
            assert page_faults(page) == []
        keep_picture(page, f"programs-{locale}", full_page=True)
    eventually(lambda: hal.id not in ada.get("/programs").text)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(f"[href='/challenge/{hal.id}']")).to_have_count(0)


def test_a_program_is_marked_on_its_profile_in_lists_at_the_table_and_in_chat(visit, scene):
    ada, hal, match = scene
    page = visit(ada, viewport=SIZES[0])
    stops = {f"/p/{hal.id}": "h1", "/": "#mine", f"/m/{match['id']}": ".seat:has(bdi[title*=WW])"}
    for number, (path, place) in enumerate(stops.items()):
        page.goto(path)
        expect(page.locator(place)).to_contain_text(MARKED)
        keep_picture(page, f"programs-{number}")
    page.get_by_text("Chat", exact=True).first.click()
    expect(page.locator("li:has-text('Hello')")).to_contain_text(MARKED)


def test_all_of_a_browsers_windows_learn_of_a_turn_from_one_feed(visit, server):
    ada, bo = server.api.player(), server.api.player("Bo")
    here, there = seated([bo, ada]), seated([bo, ada])
    home = visit(ada)
    table, feeds = home.context.new_page(), set()
    home.context.on("request", lambda request: "/me/feed" in request.url and feeds.add(request))
    home.context.on("requestfailed", lambda request: feeds.discard(request))
    for page, path in ((home, "/"), (table, f"/m/{here['id']}")):
        with page.expect_response("**/me/feed?*"):
            page.goto(path)
    row, next_match = home.locator(f"[href='/m/{there['id']}']"), table.get_by_text("Next match")
    bo.act(there)
    bo.act(there, END_TURN)
    expect(row).to_contain_text("Your turn")
    expect(next_match).to_have_attribute("href", f"/m/{there['id']}")
    assert len(feeds) == 1

    ada.act(there)  # on another device
    ada.act(there, END_TURN)
    expect(next_match).to_have_count(0)
    table.close()
    bo.act(there)
    bo.act(there, END_TURN)
    expect(row).to_contain_text("Your turn")
