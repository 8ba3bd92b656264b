"""Reporting in a browser, and what an open table shows of the host's doings."""

import re

import pytest
from playwright.sync_api import expect

from service.api.session import COOKIE
from tests.service.web.browsing import assert_accessible, button, open_tab, open_table, use_tool
from tests.service.web.fitting import keep_picture, page_faults
from tests.support.api import ok
from tests.support.hosting import command_on
from tests.support.tables import seated

SMALL = {"width": 320, "height": 568}
RUDE = "<b>You turnip</b> https://example.com/" + "long" * 30


@pytest.fixture
def table(server):
    ada, bo = server.api.player("Ada"), server.api.player("W" * 64)
    match = seated([ada, bo])
    ok(bo.post(f"/matches/{match['id']}/chat", {"text": RUDE}), 201)
    return match, ada, bo


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_a_message_is_reported_once_through_a_reload_and_a_lost_reply(visit, server, table, locale):
    match, ada, _ = table
    page = open_table(visit(ada, viewport=SMALL, locale=locale, faults=True), match)
    page.locator("#chat-tab").click()
    keep_picture(page, f"report-{locale}-chat")
    page.locator("#chat-panel .link").click()
    page.wait_for_url("**/report")
    keep_picture(page, f"report-{locale}-page", full_page=True)
    assert not page_faults(page)

    page.locator("#messages button").click()
    page.locator("dialog input").fill("Not nice")
    page.reload()
    page.locator("#messages button").click()
    expect(page.locator("dialog blockquote")).to_have_text(RUDE)
    page.route("**/reports", lambda route: (route.fetch(), route.abort()), times=1)
    page.locator("dialog .primary").click()
    expect(page.locator("dialog [role=alert]")).to_be_visible()
    keep_picture(page, f"report-{locale}-dialog")
    assert not page_faults(page)
    assert_accessible(page)
    page.locator("dialog .primary").click()
    expect(page.locator("#toast")).not_to_be_empty()

    reports = command_on(server.redis_url)("admin", "reports")
    assert reports.count(f'{ada.id} "Ada"\n  note     "Not nice"') == 1


def test_a_name_is_reported_by_a_spectator_or_from_a_profile(visit, server, table):
    match, ada, bo = table
    page = open_table(visit(server.api.player("Cy")), match)
    use_tool(page, "Report")
    page.wait_for_url("**/report")
    for name in ("Ada", "W" * 64):
        button(page, f"Report the name {name}").click()
        button(page, "Send the report").click()
        expect(page.locator("#toast")).to_have_text("Reported. The site's host will see it.")
        page.goto(f"/p/{bo.id}")
    reports = command_on(server.redis_url)("admin", "reports")
    assert all(f"player   {each.id}" in reports for each in (ada, bo))


def test_namesakes_are_told_apart_where_they_are_reported(service):
    ada, bo, cy = (service.api.player(name) for name in ("Ada", "Bo", "Bo"))
    match = seated([ada, bo, cy])
    ok(cy.post(f"/matches/{match['id']}/chat", {"text": RUDE}), 201)
    page = service.http.get(f"/m/{match['id']}/report", headers={"Cookie": f"{COOKIE}={ada.token}"})
    assert re.findall(r"<bdi>#(\d)\sBo</bdi>", page.text) == ["2", "3", "3"]
    assert 'aria-label="Report the name #3 Bo"' in page.text
    assert cy.id not in page.text


def test_an_open_table_follows_an_erasure_an_ending_and_a_removal(visit, server, table):
    (match, ada, _), run = table, command_on(server.redis_url)
    page = open_table(visit(ada, faults=True), match)
    expect(open_tab(page, "chat").locator(".messages li")).to_have_count(1)
    run("admin", "erase-message", match["id"], 1)
    expect(page.locator(".messages li")).to_have_count(0)
    open_tab(page, "history")
    run("admin", "end-match", match["id"])
    expect(page.locator("#history-panel")).to_contain_text("The site's host ended the match.")
    keep_picture(page, "report-ended")
    run("admin", "remove-match", match["id"])
    expect(page.locator(".blank")).to_be_visible()


def test_an_open_table_tells_its_player_of_a_ban(visit, server, table):
    match, ada, _ = table
    page = open_table(visit(ada, viewport=SMALL, faults=True), match)
    command_on(server.redis_url)("admin", "ban", ada.id)
    expect(page.locator("#signed-out")).to_contain_text("has banned this player")
    keep_picture(page, "report-banned")
