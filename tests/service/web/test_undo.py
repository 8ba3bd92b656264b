"""Taking a move back, and how that is told."""

from playwright.sync_api import expect

from tests.service.web.browsing import WATCH_FLIGHTS, button, open_tab, open_table, shows, touch
from tests.service.web.positions import A, garden, seated
from tests.support.api import ok

HAND = '[data-place="hand:0"] .card'


def undos(player, match):
    actions = [entry["action"] for entry in player.log(match) if entry["action"]]
    return sum(action["type"] == "undo" for action in actions)


def test_moves_are_taken_back_one_a_press_even_if_it_is_doubled_or_its_reply_lost(visit, server):
    position = garden([A, A, A, "broccoli", "potato"], phase="harvest")
    match, ada, _ = seated(server, "artichokes", position)
    page = open_table(visit(ada, faults=True), match)
    expect(button(page, "Undo")).to_have_count(0)
    touch(page, "garden/beet", "go", "hand/broccoli", "go")
    expect(page.locator(HAND)).to_have_count(4)

    button(page, "Undo").click()
    expect(page.locator(HAND)).to_have_count(6)
    button(page, "Undo").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(button(page, "Undo")).to_be_visible()
    assert undos(ada, match) == 1

    page.route("**/undo", lambda route: route.fetch() and route.abort(), times=1)
    button(page, "Undo").click()
    expect(page.locator(HAND)).to_have_count(5)
    assert undos(ada, match) == 2

    touch(page, "garden/leek", "go", "hand/potato", "go")
    expect(page.locator(".ticker")).to_contain_text("You played Potato.")
    expect(button(page, "Undo")).to_have_count(0)


def test_an_undo_is_told_as_one_and_its_move_is_marked(visit, server):
    match, ada, bo = seated(server, "artichokes", garden([A], phase="harvest"))
    seq = ada.act(match, {"type": "harvest", "card": "beet"})["seq"]
    page = open_table(visit(bo, reduced_motion="no-preference"), match)
    page.evaluate(WATCH_FLIGHTS)
    ok(ada.post(f"/matches/{match['id']}/undo", {"seq": seq}))
    shows(page, seq + 1)
    assert page.evaluate("flown") == ["beet"]

    undo, move = "Ada took back a move.Ada harvested Beet.", "Ada harvested Beet. Taken back"
    expect(page.locator(".ticker")).to_contain_text("Ada took back a move.")
    open_tab(page, "history")
    expect(page.locator("#history-panel li:has(s)")).to_have_text([undo, move])
    page.reload()
    expect(page.locator("#recap li:has(s)")).to_have_text([move, undo])

    open_table(page, match, f"?at={seq}")
    expect(page.locator(".ticker")).to_have_text("Ada harvested Beet.")
    expect(open_tab(page, "history").locator("#history-panel s")).to_have_count(0)
    button(page, "Step forward").click()
    expect(page.locator(".ticker s")).to_have_text("Ada harvested Beet.")
