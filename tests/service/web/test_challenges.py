from playwright.sync_api import expect

from tests.service.web.browsing import button, open_table
from tests.support.api import ok
from tests.support.challenges import challenge, post
from tests.support.tables import seated

SMALL = {"width": 320, "height": 568}


def test_a_challenge_goes_from_a_profile_to_the_front_page_and_starts_on_a_yes(visit, server):
    ada, bo = server.api.player("<b>Ada</b>"), server.api.player("Bo")
    hers, his = visit(ada, viewport=SMALL), visit(bo, viewport=SMALL)
    hers.goto(f"/p/{bo.id}")
    hers.get_by_role("link", name="Challenge Bo").click()
    hers.locator("#name input").wait_for()
    button(hers, "Send the challenge").click()
    expect(hers.locator(".room .challenge")).to_contain_text("Waiting for Bo to answer.")
    expect(button(hers, "Seat a bot")).to_have_count(0)
    his.goto("/")
    expect(his.locator(".challenged")).to_contain_text("<b>Ada</b> challenges you.")
    button(his, "Accept").click()
    for page in (hers, his):
        expect(page.locator("#prompt")).to_be_visible()
        expect(page.locator(".room")).to_have_count(0)


def test_any_seat_can_go_to_a_rival_whose_whole_name_is_shown(visit, server):
    names = ("Ada", "Wilhelmina the First", "Wilhelmina the Second")
    ada, *_ = players = [server.api.player(name) for name in names]
    seated(players)
    page = visit(ada, viewport=SMALL)
    page.goto("/new/artichokes")
    page.locator("#name input").wait_for()
    expect(page.get_by_role("radio", name="Wilhelmina")).to_have_count(0)
    page.get_by_label("Seat 3", exact=True).select_option("rival")
    page.get_by_role("radio", name=names[2]).check()
    button(page, "Set the table").click()
    expect(page.locator(".room .challenge")).to_contain_text(f"Waiting for {names[2]} to answer.")


def test_a_decline_at_a_private_table_shows_to_the_challenger_who_can_withdraw(visit, server):
    ada, bo, cy = map(server.api.player, ("Ada", "Bo", "Cy"))
    match = challenge(ada, bo, cy, visibility="private")
    hers, his = (open_table(visit(player), match) for player in (ada, bo))
    button(his, "Decline").click()
    his.wait_for_url("/")
    expect(hers.locator(".room .challenge").first).to_have_text("Bo declined.")
    button(hers, "Withdraw").click()
    expect(hers.locator(".room h2")).to_have_text("This table was cancelled.")


def test_a_block_made_from_the_table_keeps_their_chat_off_the_feed(visit, server):
    ada, bo, cy = players = [server.api.player(name) for name in ("Ada", "Bo", "Cy")]
    match = seated(players)
    page = open_table(visit(ada), match)
    page.get_by_role("link", name="Challenge or block").click()
    button(page, "Block Bo").click()
    button(page.locator("dialog"), "Block").click()
    expect(button(page, "Unblock Bo")).to_be_visible()
    open_table(page, match).locator("#chat-tab").click()
    for player, text in ((bo, "Boo"), (cy, "Hello")):
        ok(post(player, match, "chat", {"text": text}), 201)
    expect(page.locator("#chat-panel")).to_contain_text("Hello")
    expect(page.locator("#chat-panel")).not_to_contain_text("Boo")


def test_play_a_person_offers_a_bot_when_nobody_comes(visit, server):
    ada = server.api.player()
    # Other tests leave public tables open, and she must find none that fits.
    for table in ok(ada.get("/matches", status="open", game="artichokes"))["matches"]:
        for _ in table["players"]:
            post(server.api.player(), table, "join")
    page = visit(ada)
    page.clock.install()
    page.goto("/")
    page.locator("[data-person=artichokes]").click()
    expect(page.locator(".bot-offer")).to_have_text("This table is listed for anyone to join.")
    page.clock.fast_forward(31_000)
    button(page, "Fill the table with bots").click()
    expect(page.locator(".room")).to_have_count(0)
