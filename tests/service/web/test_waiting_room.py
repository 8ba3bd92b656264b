"""A table before its first deal, for its host and for whoever is sent a link."""

import re

import pytest
from playwright.sync_api import expect

from service.api.session import PAGE_HEADER
from tests.service.web.browsing import FEED, button, open_table
from tests.service.web.fitting import keep_picture
from tests.support.api import ok, problem

INVITE = "Send this link to invite a friend"


def waiting(server, visibility="unlisted", seats=("me", "open")):
    ada = server.api.player("Ada")
    return ada.create("artichokes", list(seats), visibility=visibility), ada


def invited(page, match):
    page.goto(f"/m/{match['id']}#invite={match['invite']}")
    return page


@pytest.mark.parametrize("answer", [lambda route: route.abort(), lambda route: None])
def test_the_link_is_there_though_its_qr_code_fails_or_never_comes(visit, server, answer):
    match, ada = waiting(server)
    page = visit(ada, faults=True)
    page.clock.install()
    page.clock.pause_at("2100-01-01")  # so that no request times out
    page.route("**/qr", answer)
    open_table(page, match)
    expect(page.get_by_label(INVITE)).to_have_value(re.compile(f"#invite={match['invite']}$"))


def test_the_link_comes_though_the_first_request_for_it_fails(visit, server):
    match, ada = waiting(server)
    page = visit(ada, faults=True)
    page.route("**/invite", lambda route: route.abort(), times=1)
    expect(open_table(page, match).get_by_alt_text("The link as a QR code")).to_be_visible()


def test_the_link_has_the_address_that_the_server_names_for_others(visit, server):
    match, ada = waiting(server)
    page, site = visit(ada), "http://192.168.1.5:8000"
    html = server.http.get(f"/m/{match['id']}", headers=ada.headers).text
    html = html.replace('data-origin=""', f'data-origin="{site}"')
    page.route("**/m/*", lambda route: route.fulfill(response=route.fetch(), body=html))
    link = f"{site}/m/{match['id']}#invite={match['invite']}"
    expect(open_table(page, match).get_by_label(INVITE)).to_have_value(link)


def test_cancel_asks_first(visit, server):
    match, ada = waiting(server)
    page = open_table(visit(ada), match)
    button(page, "Cancel the table").click()
    button(page, "Not yet").click()
    assert ada.view(match)["status"] == "open"
    button(page, "Cancel the table").click()
    button(page.get_by_role("dialog"), "Cancel the table").click()
    expect(page.locator("#board")).to_contain_text("This table was cancelled.")
    assert ada.view(match)["status"] == "abandoned"


@pytest.mark.parametrize("visibility", ["unlisted", "private"])
def test_a_cancelled_invite_says_so_and_what_to_do(visit, server, visibility):
    match, ada = waiting(server, visibility)
    ok(ada.post(f"/matches/{match['id']}/cancel"))
    page = invited(visit(faults=True), match)
    expect(page.locator("#board")).to_contain_text("This table was cancelled.")
    expect(page.locator("#board")).to_contain_text("You can set a table of your own")
    expect(button(page, "Take a seat")).to_have_count(0)


def test_someone_beaten_to_the_last_seat_is_told_as_the_match_begins(visit, server):
    match, _ = waiting(server)
    page = invited(visit(), match)
    expect(button(page, "Take a seat")).to_be_visible()
    server.api.player("Bo").join(match)
    expect(page.locator("#no-seat")).to_contain_text("The last seat has been taken.")
    button(page, "Watch").click()
    expect(page.locator("#no-seat")).to_have_count(0)


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_someone_who_presses_too_late_is_told(visit, server, visibility):
    match, _ = waiting(server, visibility)
    page = visit(faults=True)
    page.route(FEED, lambda route: None)
    expect(button(invited(page, match), "Take a seat")).to_be_visible()
    server.api.player("Bo").join(match)
    button(page, "Take a seat").click()
    expect(page.locator("main")).to_contain_text(re.compile("The last seat .*has been taken"))


@pytest.mark.parametrize("visibility", ["unlisted", "private"])
def test_a_link_with_no_invite_or_a_broken_one_says_what_to_ask_for(visit, server, visibility):
    match, _ = waiting(server, visibility)
    page = visit(faults=True)
    page.goto(f"/m/{match['id']}")
    expect(page.locator("#board")).to_contain_text(re.compile("ask .* invite link"))
    expect(button(page, "Take a seat")).to_have_count(0)
    invited(page, match | {"invite": match["invite"][:-1]})
    if visibility == "unlisted":
        button(page, "Take a seat").click()
    expect(page.locator("#board")).to_contain_text("This invite does not work.")


def test_checking_an_invite_takes_no_seat_and_tells_a_stranger_nothing(service, ada):
    match = ada.create("artichokes", ["me", "open"], visibility="private")

    def check(id, invite):
        body = {"invite": invite}
        return service.http.post(f"/m/{id}/invite", json=body, headers={PAGE_HEADER: "1"})

    assert check(match["id"], match["invite"]).status_code == 204
    assert ada.view(match)["seq"] == match["seq"]
    ok(ada.post(f"/matches/{match['id']}/cancel"))
    assert problem(check(match["id"], match["invite"])) == (409, "no_open_seat")
    assert check(match["id"], "wrong").json() == check("0" * 16, "wrong").json()


def test_a_host_who_only_watches_can_sit(visit, server):
    match, ada = waiting(server, "private", seats=["open", "open"])
    page = open_table(visit(ada), match)
    button(page, "Take a seat").click()
    expect(page.locator(".chairs")).to_contain_text("Ada")
    expect(page.get_by_label(INVITE)).to_be_visible()
    assert ada.view(match)["seat"] == 0


def test_a_name_that_is_too_long_is_refused_in_chinese_and_can_be_mended(visit, server):
    match, ada = waiting(server)
    page = invited(visit(locale="zh-TW", faults=True), match)
    page.get_by_label("你的名字").fill("陳" * 65)
    button(page, "入座").click()
    expect(page.locator("#toast")).to_have_text("太長了，最多只能輸入 64 個字。")
    page.get_by_label("你的名字").fill("陳" * 64)
    button(page, "入座").click()
    expect(page.locator("[data-place]").first).to_be_attached()
    assert ada.view(match)["players"][1]["name"] == "陳" * 64


@pytest.mark.parametrize(
    ("visibility", "locale", "told"),
    [("unlisted", "en-GB", "has freed your seat"), ("private", "zh-TW", "已請你離座")],
)
def test_a_host_frees_a_namesakes_seat_and_they_are_told(visit, server, visibility, locale, told):
    ada, twin = server.api.player("Ada"), server.api.player("Ada")
    match = ada.create("herbalism", ["me", "open", "bot:easy", "open"], visibility=visibility)
    twin.join(match)
    ok(twin.post(f"/matches/{match['id']}/chat", {"text": "Hello"}), 201)
    phone = {"viewport": {"width": 320, "height": 568}, "locale": locale}
    host = open_table(visit(ada, **phone), match)
    theirs = open_table(visit(twin, faults=True, **phone), match)
    expect(host.locator(".chairs bdi").nth(1)).to_have_text("#2 Ada")
    host.locator("#chat-tab").click()
    expect(host.locator("#chat-panel .mention")).to_have_text("#2 Ada")
    host.keyboard.press("Escape")
    keep_picture(host, f"{locale}-namesakes")
    host.locator(".chairs li").nth(1).locator("button").click()
    host.locator("dialog .primary").click()
    expect(theirs.locator("main")).to_contain_text(told)
    expect(theirs.locator(".join")).to_have_count(0)
    keep_picture(theirs, f"{locale}-unseated")
    expect(host.locator(".chairs bdi").first).to_have_text("Ada")
