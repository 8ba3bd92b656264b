"""The replay, the TV and the bare table."""

import re

from playwright.sync_api import expect

from tests.service.web.browsing import assert_accessible, button, open_table, shows, win_round
from tests.service.web.positions import A, garden, pharmacy, seated

FACES = '[data-place^="hand"] .face'
WATCH_ADDRESS = "rewritten = []; history.replaceState = (...given) => rewritten.push(given[2])"


def test_the_replay_steps_links_and_shows_other_eyes_only_for_ended_rounds(visit, server):
    match, *players = seated(server, "herbalism", pharmacy())
    dealt = players[0].view(match)["seq"]
    win_round(match, players)
    now = players[0].view(match)["seq"]
    page = open_table(visit(players[0]), match)
    button(page, "Replay").click()
    button(page, "Round 1").click()
    shows(page, dealt)
    expect(page.locator(FACES)).to_have_count(4)
    expect(page.locator("[data-lit]")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    shows(page, dealt + 1)

    mine, eyes = page.url, page.get_by_label("Through whose eyes")
    place = f"Move 1 of {sum(bool(entry['action']) for entry in players[0].log(match))}"
    expect(page.locator("#replay")).to_contain_text(place)

    eyes.focus()
    eyes.select_option("1")
    expect(page.locator('[data-place="hand:1"] .face')).to_have_count(4)
    expect(page.locator("#replay")).to_contain_text(place)
    for key, seq in (("ArrowLeft", dealt), ("ArrowRight", dealt + 1)):
        page.keyboard.press(key)
        shows(page, seq)
        expect(eyes).to_have_value("1")
    page.get_by_label("Through whose eyes").select_option("all")
    expect(page.locator(FACES)).to_have_count(12)
    assert page.url.endswith(f"?at={dealt + 1}&as=all")
    assert_accessible(page)

    stranger = visit()
    stranger.goto(page.url)
    expect(stranger.locator('[data-place="cure"] .face')).to_have_count(2)
    shows(stranger, dealt + 1)
    button(stranger, "Autoplay").click()
    shows(stranger, now - 1)
    expect(stranger.get_by_label("Moment", exact=True)).to_have_attribute("max", str(now - 1))
    stranger.add_init_script(WATCH_ADDRESS)
    stranger.goto(mine)
    expect(stranger.locator('[data-place="hand:0"] .face')).to_have_count(4)
    assert stranger.evaluate("rewritten") == []
    open_table(stranger, match, f"?at={now}&as=0")
    expect(stranger.locator("#toast")).to_contain_text("This round is still being played")
    shows(stranger, now)
    expect(stranger.locator("#replay")).to_be_visible()
    expect(stranger.locator(FACES)).to_have_count(0)

    button(page, "Leave the replay").click()
    shows(page, now)
    expect(page.locator(FACES)).to_have_count(4)


def test_a_long_match_opens_on_its_latest_moves_and_replays_from_its_first(visit, server):
    match, *players = seated(server, "herbalism", pharmacy(), options={"target_score": 30})
    dealt = players[0].view(match)["seq"]
    for turn in range(70):
        (seat,) = players[0].view(match)["waiting_for"] if turn else [0]
        players[seat].act(match)
    page = open_table(visit(), match)
    expect(page.locator("#history-panel")).not_to_contain_text("Round 1 began.")
    button(page, "Earlier moves").click()
    expect(page.locator("#history-panel")).to_contain_text("Round 1 began.")
    button(page, "Replay").click()
    shows(page, dealt)


def test_the_bare_table_shows_no_hand_even_in_a_players_own_browser(visit, server):
    match, ada, _ = seated(server, "artichokes", garden([A, "carrot"], phase="harvest"))
    page = open_table(visit(ada), match, "/bare")
    shows(page, ada.act(match)["seq"])
    expect(page.locator(FACES)).to_have_count(0)
    expect(page.locator(".masthead, [data-lit]")).to_have_count(0)
    assert_accessible(page)


def test_tv_offers_bots_when_nothing_is_on_then_follows_a_match_and_moves_on(visit, server):
    position = garden([], decks=[["corn"], [A]])
    match, ada, _ = seated(server, "artichokes", position, ("Tvi", "Bo"), visibility="public")
    listed, page = [], visit()
    # Other tests' matches share this server, so the list is narrowed to this one.
    page.route(re.compile(r"/matches\?"), lambda route: route.fulfill(json={"matches": listed}))
    page.clock.install()
    page.goto("/tv")
    with page.expect_response("**/api/v1/matches") as started:
        button(page, "Herbalism").click()
    assert started.value.json()["visibility"] == "public"
    assert_accessible(page)

    listed.append(match)
    page.clock.run_for(3000)
    expect(page.locator("#prompt h2")).to_have_text("Waiting for Tvi")
    link = page.get_by_role("link", name="Go to the table")
    expect(link).to_have_attribute("href", f"/m/{match['id']}")

    listed[0] = match | {"updated_at": "2020-01-01T00:00:00.000Z"}
    page.clock.fast_forward(90_000)
    expect(page.locator("#board h1")).to_have_text("Nothing is on right now.")
    expect(link).to_have_attribute("href", f"/m/{match['id']}")
    listed[0] = match | {"updated_at": "2999-01-01T00:00:00.000Z"}
    page.clock.run_for(3000)
    expect(page.locator("#prompt h2")).to_have_text("Waiting for Tvi")
    listed.clear()
    ada.act(match, {"type": "end_turn"})
    expect(page.locator("#prompt h2")).to_have_text("Tvi won the match!")
    page.clock.fast_forward(7000)
    expect(page.locator("#board h1")).to_have_text("No public match is on right now.")
