"""Lost signal, sleep, old tabs and restarts."""

from playwright.sync_api import expect

from service.api.session import COOKIE
from tests.service.web.browsing import FEED, button, open_table, shows, touch, win_round
from tests.service.web.positions import A, garden, pharmacy, seated
from tests.support.api import ok
from tests.support.processes import Server

HARVEST = {"type": "harvest", "card": "beet"}
# A feed that has died without a word, before the page has had time to notice.
DEAF = (
    "window.EventSource = class extends EventTarget { close() {} }; window.setInterval = () => 0;"
)
HAND = '[data-place="hand:0"] .card'


def harvesting(server):
    return seated(server, "artichokes", garden([A, A], phase="harvest"))


def set_hidden(page, hidden):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, 'hidden', {value, configurable: true});
          document.dispatchEvent(new Event('visibilitychange'));
        }""",
        hidden,
    )


def test_a_move_made_offline_is_not_shown_as_done_and_can_be_sent_again(visit, server):
    match, ada, _ = harvesting(server)
    page = open_table(visit(ada, faults=True), match)
    page.context.set_offline(True)
    touch(page, "garden/beet", "go")
    expect(page.locator("#prompt h2")).to_have_text("Your move was not sent.")
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator(HAND)).to_have_count(2)
    page.context.set_offline(False)
    button(page, "Send again").click()
    expect(page.locator(HAND)).to_have_count(3)
    expect(page.locator("#offline")).to_be_hidden()


def test_a_move_whose_reply_is_lost_is_shown_as_made_even_with_no_feed(visit, server):
    match, ada, _ = harvesting(server)
    seq = ada.view(match)["seq"]
    page = visit(ada, faults=True)
    page.add_init_script(DEAF)
    open_table(page, match)
    page.route("**/actions", lambda route: route.fetch() and route.abort(), times=1)
    touch(page, "garden/beet", "go")
    expect(page.locator(HAND)).to_have_count(3)
    assert ada.view(match)["seq"] == seq + 1


def test_sending_again_after_the_signal_went_with_the_reply_makes_one_entry(visit, server):
    match, ada, _ = harvesting(server)
    seq = ada.view(match)["seq"]
    page = visit(ada, faults=True)
    page.add_init_script(DEAF)
    open_table(page, match)
    page.route("**/api/**", lambda route: route.abort())
    page.route("**/actions", lambda route: route.fetch() and route.abort())
    touch(page, "garden/beet", "go")
    expect(page.locator("#prompt h2")).to_have_text("Your move may not have arrived.")
    page.unroute("**/actions")
    page.route("**/actions", lambda route: route.continue_())
    with page.expect_response("**/actions"):
        button(page, "Send again").click()
    page.unroute_all()
    expect(page.locator(HAND)).to_have_count(3)
    assert ada.view(match)["seq"] == seq + 1


def test_a_move_from_a_tab_that_shows_an_older_turn_is_refused_and_the_tab_catches_up(
    visit, server
):
    match, ada, _ = harvesting(server)
    page = visit(ada, faults=True)
    page.add_init_script(DEAF)
    open_table(page, match)
    seq = ada.act(match, HARVEST)["seq"]
    with page.expect_response("**/actions") as refused:
        touch(page, "garden/leek", "go")
    assert refused.value.status == 409
    shows(page, seq)
    expect(page.locator(HAND).last).to_have_attribute("data-card", "beet")


def test_a_sleeping_page_lets_go_of_its_feed_and_is_up_to_date_when_it_wakes(visit, server):
    match, ada, bo = harvesting(server)
    page = visit(bo)
    with page.expect_response(FEED):
        open_table(page, match)
    with page.expect_event("requestfailed", lambda request: "/feed" in request.url):
        set_hidden(page, True)
    ada.act(match, HARVEST)
    seq = ada.act(match, {"type": "end_turn"})["seq"]
    set_hidden(page, False)
    shows(page, seq)
    assert page.title().startswith("● Your turn")


def test_a_page_left_open_on_a_finished_match_asks_for_nothing_more(visit, server):
    match, ada, _ = seated(server, "artichokes", garden([], decks=[["corn"], [A]]))
    player, spectator = visit(ada), visit()
    for page in (player, spectator):
        page.clock.install()
        open_table(page, match)
    touch(player, "end")
    expect(player.locator("dialog h2")).to_have_text("You won the match!")
    expect(player.locator("dialog .rematch")).to_be_visible()
    expect(spectator.locator("dialog h2")).to_have_text("Ada won the match!")
    asked = []
    for page in (player, spectator):
        page.on("request", lambda request: asked.append(request.url))
        page.clock.run_for(120_000)
    set_hidden(spectator, False)
    for page in (player, spectator):
        page.evaluate("fetch('/healthz')")
    assert [url for url in asked if f"{match['id']}/feed" in url or "/log" in url] == []


def test_a_page_outlives_a_restart_with_the_same_cards_and_prompt(visit, tmp_path):
    with Server(tmp_path) as server:
        match, ada, _ = harvesting(server)
        page = open_table(visit(ada, at=server, faults=True), match)
        touch(page, "garden/beet")
        server.kill_all()
        expect(page.locator("#offline")).to_be_visible()
        server.start()
        expect(page.locator("#offline")).to_be_hidden()
        touch(page, "go")
        expect(page.locator(HAND)).to_have_count(3)
        shows(page, ada.act(match, {"type": "end_turn"})["seq"])


def test_a_move_whose_reply_is_lost_is_shown_as_made_once_the_feed_brings_it(visit, server):
    match, ada, _ = harvesting(server)
    page = open_table(visit(ada, faults=True), match)
    page.route("**/actions", lambda route: route.fetch() and route.abort(), times=1)
    touch(page, "garden/beet", "go")
    expect(page.locator(HAND)).to_have_count(3)
    expect(page.locator("#prompt h2")).to_have_text("Play a card, or end your turn")


def test_seven_tables_in_seven_visible_windows_take_moves_and_stay_up_to_date(visit, server):
    """Over HTTP/1.1 a browser allows six connections to a host."""
    ada, bo = server.api.player("Ada"), server.api.player("Bo")
    context, tables = visit(ada).context, []
    for _ in range(7):
        match = ada.create("artichokes", ["me", "open"], position=garden([A, A], phase="harvest"))
        bo.join(match)
        tables.append((open_table(context.new_page(), match), match))
    for page, match in tables:
        assert page.evaluate("document.visibilityState") == "visible"
        touch(page, "garden/beet", "go")
        expect(page.locator(HAND)).to_have_count(3)
        ada.act(match, {"type": "end_turn"})
    latest = [bo.act(match)["seq"] for _, match in tables]
    for (page, _), seq in zip(tables, latest, strict=True):
        shows(page, seq)

    fourth = tables[3][0]
    with fourth.expect_request(FEED):
        tables[-1][0].goto("/leaderboards")


def test_a_second_tab_follows_the_first_and_back_and_reload_show_the_present(visit, server):
    match, ada, bo = harvesting(server)
    first = open_table(visit(ada), match)
    second = open_table(first.context.new_page(), match)
    touch(second, "garden/leek")
    touch(first, "garden/beet", "go")
    expect(second.locator(HAND)).to_have_count(3)
    expect(second.locator("[aria-pressed]")).to_have_count(0)

    first.goto("/leaderboards")
    ada.act(match, {"type": "end_turn"})
    first.go_back()
    expect(first.locator("#prompt h2")).to_have_text("Waiting for Bo")
    seq = bo.act(match)["seq"]
    second.reload()
    for page in (first, second):
        shows(page, seq)


def test_a_tab_left_open_becomes_the_player_that_the_browser_is_now(visit, server):
    match, ada, bo = harvesting(server)
    page = open_table(visit(ada), match)
    set_hidden(page, True)
    page.context.add_cookies([{"name": COOKIE, "value": bo.token, "url": server.url}])
    set_hidden(page, False)
    expect(page.locator('[data-place="hand:1"] .face')).to_have_count(5)
    expect(page.locator(f"{HAND} .face")).to_have_count(0)


def test_a_round_that_ended_while_the_page_slept_shows_its_result(visit, server):
    match, *players = seated(server, "herbalism", pharmacy())
    page = open_table(visit(players[0]), match)
    set_hidden(page, True)
    win_round(match, players)
    set_hidden(page, False)
    expect(page.locator("dialog.result .card")).to_have_text(["Blue", "Green"])
    button(page, "Next round").click()
    shows(page, players[0].view(match)["seq"])


def test_a_move_taken_back_elsewhere_is_told_and_can_be_made_anew(visit, server):
    match, ada, _ = harvesting(server)
    page = open_table(visit(ada), match)
    undo = ada.act(match, HARVEST)["undo"]
    shows(page, ok(ada.post(f"/matches/{match['id']}/undo", undo))["seq"])
    expect(page.locator("#history-panel li").first).to_contain_text("You took back a move.")
    touch(page, "garden/leek", "go")
    expect(page.locator(HAND).last).to_have_attribute("data-card", "leek")


def test_setting_a_table_again_after_a_lost_reply_makes_one_match(visit, server):
    ada = server.api.player()
    page = visit(ada, faults=True)
    page.goto("/new/artichokes")
    page.route("**/api/v1/matches", lambda route: route.fetch() and route.abort(), times=1)
    button(page, "Set the table").click()
    expect(page.locator("#toast")).to_contain_text("cannot be reached")
    button(page, "Set the table").click()
    page.wait_for_url("**/m/*")
    (match,) = ada.get("/me/matches").json()["matches"]
    assert page.url.partition("#")[0].endswith(match["id"])
