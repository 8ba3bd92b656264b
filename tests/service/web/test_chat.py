"""Chat and offers in a browser: by push, and never in the way of whoever is typing or reading."""

import re

from playwright.sync_api import expect

from tests.service.web.browsing import (
    FEED,
    button,
    open_tab,
    open_table,
    shows,
    win_round,
    with_clock_stopped,
)
from tests.service.web.positions import A, garden, pharmacy, seated
from tests.service.web.test_staying_live import set_hidden
from tests.support.api import eventually, ok

SMALL = {"width": 320, "height": 568}
POLLED = re.compile(r"/(chat|rematch)(\?|$)")


def say(person, match, text):
    ok(person.post(f"/matches/{match['id']}/chat", {"text": text}), 201)


def lines(page):
    return page.locator(".messages li p[dir]")


def finished(server):
    match, ada, bo = seated(server, "artichokes", garden([], decks=[["corn"], [A]]))
    ada.act(match, {"type": "end_turn"})
    eventually(lambda: ada.view(match)["winners"])
    return match, ada, bo


def test_after_the_match_messages_and_offers_come_and_go_with_no_request(visit, server):
    match, ada, bo = finished(server)
    page, asked = with_clock_stopped(visit(ada, viewport=SMALL)), []
    page.on("request", lambda request: POLLED.search(request.url) and asked.append(request.url))
    expect(open_table(page, match).locator(".rematch")).to_be_visible()

    say(bo, match, "https://example.com/" + "long" * 100)
    toast = page.locator("#toast")
    expect(toast).to_contain_text("Bo: https://example.com/long")
    assert toast.evaluate("toast => toast.scrollWidth <= toast.clientWidth")
    expect(toast).to_be_in_viewport(ratio=1)

    set_hidden(page, True)
    say(bo, match, "while you slept")
    set_hidden(page, False)
    expect(lines(open_tab(page, "chat"))).to_have_text([re.compile("long"), "while you slept"])
    ok(bo.post(f"/matches/{match['id']}/rematch"))
    expect(page.locator(".rematch")).to_contain_text("Bo would like a rematch.")

    bo.request("DELETE", "/me")
    expect(lines(page)).to_have_count(0)
    expect(page.locator(".rematch")).to_have_count(0)
    assert asked == []


def test_a_late_reply_does_not_hide_what_the_feed_has_said_since(visit, server):
    match, ada, bo = finished(server)
    page, held = open_table(visit(ada), match), []
    page.route("**/rematch", lambda route: held.append((route, route.fetch())), times=1)
    button(page, "Rematch").click()
    expect(page.locator(".rematch")).to_contain_text("Waiting for Bo")
    ok(bo.request("DELETE", f"/matches/{match['id']}/rematch"))
    expect(page.locator(".rematch")).to_contain_text("Bo said no")
    with page.expect_event("requestfinished", lambda request: request.method == "POST"):
        held[0][0].fulfill(response=held[0][1])
    say(bo, match, "sorry")
    expect(lines(open_tab(page, "chat"))).to_have_text(["sorry"])
    expect(page.locator(".rematch")).to_contain_text("Bo said no")


def test_a_page_whose_feed_is_refused_fetches_chat(visit, server):
    match, ada, bo = finished(server)
    say(bo, match, "hello")
    page = visit(ada, faults=True)
    page.route(FEED, lambda route: route.fulfill(status=429))
    expect(lines(open_tab(open_table(page, match), "chat"))).to_have_text(["hello"])
    expect(page.locator(".rematch")).to_be_visible()


def test_a_page_whose_feed_has_gone_silent_fetches_chat(visit, server):
    match, ada, bo = finished(server)
    page = with_clock_stopped(visit(ada))
    page.add_init_script("window.EventSource = class extends EventTarget { close() {} }")
    open_tab(open_table(page, match), "chat")
    say(bo, match, "hello")
    page.clock.run_for(25_000)
    expect(lines(page)).to_have_text(["hello"])


def test_a_message_whose_reply_is_lost_is_sent_once_and_can_be_said_again(visit, server):
    ada = server.api.player()
    match = ada.create("artichokes", ["me", "open"])
    page = visit(ada, faults=True)
    page.goto(f"/m/{match['id']}")
    field = page.get_by_label("Message")

    def send_and_lose_the_reply():
        page.route("**/chat", lambda route: route.fetch() and route.abort(), times=1)
        field.fill("ok")
        with page.expect_event("requestfailed", lambda request: request.method == "POST"):
            field.press("Enter")

    def send():
        field.press("Enter")
        expect(field).to_have_value("")
        return len(ok(ada.get(f"/matches/{match['id']}/chat"))["messages"])

    page.get_by_role("tab", name="Chat").click()
    send_and_lose_the_reply()
    page.reload()
    page.get_by_role("tab", name="Chat").click()
    expect(field).to_have_value("ok")
    assert send() == 1

    send_and_lose_the_reply()
    field.clear()
    field.fill("ok")
    assert send() == 3
    expect(lines(page)).to_have_text(["ok"] * 3)


def test_a_result_waits_for_whoever_is_typing(visit, server):
    match, *players = seated(server, "herbalism", pharmacy())
    page = open_table(visit(players[0]), match)
    page.get_by_role("tab", name="Chat").click()
    page.get_by_label("Message").fill("Well")
    win_round(match, players)
    expect(page.locator("#toast")).to_contain_text("won the round")
    shows(page, players[0].view(match)["seq"])
    page.keyboard.type(" done\n")
    expect(lines(page)).to_have_text(["Well done"])
    page.get_by_role("tab", name="Chat").focus()
    expect(page.locator("dialog.result .scoreboard li")).to_have_count(3)
    button(page, "Next round").click()
