"""The front page, the waiting room, and what holds on every page."""

import re

import pytest
from playwright.sync_api import expect

from tests.service.web.browsing import (
    DESKTOP,
    FEED,
    PHONE,
    WATCH_FLIGHTS,
    api_of,
    assert_accessible,
    button,
    open_tab,
    open_table,
    shows,
)
from tests.service.web.positions import A, garden, pharmacy, seated
from tests.support.api import eventually, ok

MARKUP = "<img src=x><b>&amp;"


def test_one_tap_takes_a_stranger_to_a_table_with_bots(visit, server):
    page = visit(viewport=PHONE)
    page.goto("/")
    name = page.get_by_label("Your name").input_value()
    assert page.context.cookies() == []
    with page.expect_request("**/api/v1/players"):
        button(page, "Play against bots").last.click()
    expect(page.locator("#prompt h2")).to_have_text("Harvest a card from the garden")
    assert ok(api_of(page, server).get("/me"))["name"] == name
    assert page.evaluate("document.cookie") == ""


@pytest.mark.parametrize(
    "reader",
    [
        {"viewport": PHONE, "locale": "zh-TW", "color_scheme": "dark"},
        {"viewport": DESKTOP, "locale": "en-GB", "color_scheme": "light"},
    ],
    ids=["phone-chinese-dark", "desktop-english-light"],
)
def test_axe_finds_nothing_serious(visit, server, reader):
    match, ada, *_ = seated(server, "artichokes", garden([A, "corn"], seats=4))
    waiting = ada.create("herbalism", ["me", "open", "bot:easy"])
    eventually(lambda: len(ok(ada.get("/me/matches"))["matches"]) == 2)
    page = visit(ada, **reader)
    for path, ready in {
        "/": "#mine li",
        "/new/herbalism": "#name input",
        "/rules/herbalism": ".help",
        "/rules/artichokes": ".help",
        f"/m/{waiting['id']}": ".share",
        f"/m/{match['id']}": "[data-lit]",
    }.items():
        page.goto(path)
        page.locator(ready).first.wait_for()
        assert_accessible(page)


def test_a_tables_first_load_is_under_150_kb_and_all_our_own(visit, server):
    match, ada, *_ = seated(server, "herbalism", pharmacy())
    page, loaded = visit(ada), []
    page.on("requestfinished", lambda request: loaded.append(request))
    with page.expect_response(FEED):
        open_table(page, match)
    sizes = [request.sizes() for request in loaded]
    size = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)
    print(f"{size} bytes in {len(loaded)} responses")
    assert 20_000 < size < 150_000
    assert all(request.url.startswith(server.url) for request in loaded)


def test_a_tables_page_names_every_script_that_it_starts_with(visit, server):
    match, ada, *_ = seated(server, "herbalism", pharmacy())
    page, asked = visit(ada), set()
    page.on("request", lambda request: request.url.endswith(".js") and asked.add(request.url))
    open_table(page, match)
    named = page.locator("[rel=modulepreload], script[src]")
    assert asked == set(named.evaluate_all("all => all.map((each) => each.href ?? each.src)"))


def test_opening_an_invite_takes_no_seat_until_asked_even_at_a_private_table(visit, server):
    ada = server.api.player()
    match = ada.create("herbalism", ["me", "open", "open"], visibility="private")
    page = visit()
    page.goto(f"/m/{match['id']}")
    expect(page.locator("#board h1")).to_have_text("There is no such table, or it is private.")
    page.goto(f"/m/{match['id']}#invite={match['invite']}")
    expect(button(page, "Take a seat")).to_be_visible()
    assert ada.view(match)["seq"] == match["seq"]
    button(page, "Take a seat").click()
    expect(button(page, "Leave")).to_be_visible()
    assert ada.view(match)["players"][1]["taken"]
    button(page, "Leave").click()
    page.wait_for_url("/")
    assert not ada.view(match)["players"][1]["taken"]


def test_names_stay_text_and_old_entries_show_a_new_name(visit, server):
    match, ada, bo = seated(server, "artichokes", garden([A], phase="harvest"), ("Ada", "Bo"))
    ada.act(match)
    page = open_table(visit(bo), match)
    home = visit(ada)
    home.goto("/")
    home.get_by_label("Your name").fill(MARKUP)
    home.keyboard.press("Enter")
    expect(home.locator("#toast")).to_have_text(f"You are playing as {MARKUP}.")
    home.reload()
    expect(home.get_by_label("Your name")).to_have_value(MARKUP)
    expect(home.locator("#mine")).to_contain_text(MARKUP)
    ada.act(match, {"type": "end_turn"})
    open_tab(page, "history")
    expect(page.locator("#history-panel")).to_contain_text(f"{MARKUP} harvested")
    assert page.locator("img").count() + home.locator("img").count() == 0


def test_the_language_follows_the_browser_until_it_is_switched(visit, server):
    match, ada, _ = seated(server, "artichokes", garden([A, "broccoli"]))
    page = open_table(visit(ada, locale="zh-HK"), match)
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    expect(page.locator("#prompt h2")).to_have_css("font-family", re.compile(" TC"))
    button(page, "花椰菜").click()
    expect(page.locator("#prompt")).to_contain_text("打出花椰菜，手牌中要有三張朝鮮薊。")
    expect(page.locator("#history-panel")).to_contain_text("第 1 局開始。")
    button(page, "English").click()
    expect(page.locator("#history-panel")).to_contain_text("Round 1 began.")
    with page.expect_response("**/preferences"):
        button(page, "Switch between light and dark").press("Enter")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_cards_are_seen_to_move_unless_motion_is_reduced(visit, server):
    match, ada, bo = seated(server, "artichokes", garden([A], phase="harvest"))
    pages = [open_table(visit(bo, reduced_motion=m), match) for m in ("no-preference", "reduce")]
    for page in pages:
        page.evaluate(WATCH_FLIGHTS)
    seq = ada.act(match, {"type": "harvest", "card": "leek"})["seq"]
    for page in pages:
        shows(page, seq)
    assert [page.evaluate("flown") for page in pages] == [["leek"], []]
