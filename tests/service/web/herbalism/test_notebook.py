from playwright.sync_api import expect

from tests.service.web.browsing import (
    PHONE,
    assert_accessible,
    button,
    open_table,
    shows,
    win_round,
)
from tests.service.web.positions import pharmacy, seated
from tests.support.api import eventually, ok


def test_the_notebook_deduces_and_keeps_marks_for_its_seat_alone(server, visit):
    ada, bo = server.api.player("Ada"), server.api.player("Bo")
    hands = [["red", "red", "blue", "blue"], ["yellow"] * 3 + ["blue"], ["green"] * 3 + ["blue"]]
    position = {"turn": 0, "hands": hands, "cure": ["green", "blue"]}
    match = ada.create("herbalism", ["me", "open", "bot:easy"], position=position)
    bo.join(match)

    def notebook(player, **options):
        page = open_table(visit(player, **options), match)
        assert not page.evaluate(
            "performance.getEntries().some(e => /notebook\\.css/.test(e.name))"
        )
        page.get_by_role("tab", name="Notebook").click()
        return page

    page = notebook(ada)
    expect(page.locator(".ruled-out")).to_have_count(3)
    expect(page.locator(".pair[data-ruled-out]")).to_have_count(3)
    expect(page.locator(".odds")).to_have_count(0)
    ada.act(match, {"type": "feed", "pair": "yellow-blue", "target": 1, "give": "blue"})
    expect(page.locator(".ruled-out", has_text="Yellow + Green")).to_contain_text("Yellow ×3")
    expect(page.get_by_label("Yellow + Green Ruled out as the cure.")).to_be_visible()
    page.get_by_label("Show odds").check()
    expect(page.locator(".odds")).to_have_text(["57%", "43%"])

    for _ in range(2):
        page.locator('[data-name="2:green"]').click()
    page.get_by_label("Your note").fill("<b>Bo</b> 有藍")
    page.get_by_label("Your note").blur()
    marks = {"2:green": "no", "note": "<b>Bo</b> 有藍"}
    eventually(lambda: ok(ada.get(f"/matches/{match['id']}/notebook"))["marks"] == marks)
    phone = notebook(ada, viewport=PHONE, color_scheme="dark")
    expect(phone.locator('[data-name="2:green"]')).to_contain_text("✗")
    expect(phone.get_by_label("Your note")).to_have_value(marks["note"])
    assert_accessible(phone)
    phone.locator('[data-name="1:red"]').click()
    eventually(lambda: "1:red" in ok(ada.get(f"/matches/{match['id']}/notebook"))["marks"])
    page.evaluate("dispatchEvent(new Event('online'))")  # so as not to wait for its next look
    expect(page.locator('[data-name="1:red"]')).to_contain_text("✓")

    watching = notebook(None)
    expect(watching.locator(".candidates li")).to_have_count(7)
    expect(watching.locator(".notebook :is(button, .mark, .ruled-out)")).to_have_count(0)


def test_a_note_that_is_being_typed_when_the_round_ends_goes_on_into_the_next(server, visit):
    match, *players = seated(server, "herbalism", pharmacy())
    page = open_table(visit(players[1]), match)
    page.get_by_role("tab", name="Notebook").click()
    page.locator('[data-name="2:green"]').click()
    page.get_by_label("Your note").fill("Cy bluf")
    win_round(match, players)
    shows(page, players[1].view(match)["seq"])
    page.keyboard.type("fs")
    page.keyboard.press("Tab")
    expect(page.locator("dialog.result")).to_be_visible()
    path = f"/matches/{match['id']}/notebook"
    eventually(lambda: ok(players[1].get(path))["marks"] == {"note": "Cy bluffs"})


def test_a_half_typed_note_and_the_marks_outlast_moves_and_a_replay(server, visit):
    match, ada, bo, _ = seated(server, "herbalism", pharmacy())
    page = open_table(visit(bo), match)
    page.get_by_role("tab", name="Notebook").click()
    page.locator('[data-name="2:green"]').click()
    page.get_by_label("Your note").fill("Cy has gr")
    shows(page, ada.act(match)["seq"])
    page.keyboard.type("een")
    button(page, "Replay").click()
    marks = {"2:green": "yes", "note": "Cy has green"}
    eventually(lambda: ok(bo.get(f"/matches/{match['id']}/notebook"))["marks"] == marks)
    page.get_by_label("Through whose eyes").select_option("spectator")
    expect(page.locator(".notebook .mark")).to_have_count(0)
    button(page, "Leave the replay").click()
    expect(page.locator('[data-name="2:green"]')).to_contain_text("✓")
    expect(page.get_by_label("Your note")).to_have_value("Cy has green")


def test_windows_share_their_marks_and_a_note_outlasts_a_reload_and_its_round(server, visit):
    match, *players = seated(server, "herbalism", pharmacy())
    path, dealt = f"/matches/{match['id']}/notebook", players[0].view(match)["seq"]
    page = visit(players[0], faults=True)
    other = page.context.new_page()
    for each in (page, other):
        open_table(each, match).get_by_role("tab", name="Notebook").click()
    page.locator('[data-name="2:green"]').click()
    other.locator('[data-name="1:blue"]').click()
    expect(other.locator(".notebook .mark")).to_have_count(2)
    other.close()

    # The note never gets out before the reload, and meanwhile another device makes a mark.
    page.route("**/marks", lambda route: route.abort())
    page.get_by_label("Your note").fill("Cy has gr")
    ok(players[0].request("PATCH", f"{path}/marks", {"round": 1, "marks": {"1:red": "no"}}))
    page.reload()
    page.unroute("**/marks")
    page.get_by_role("tab", name="Notebook").click()
    expect(page.get_by_label("Your note")).to_have_value("Cy has gr")
    expect(page.locator(".notebook .mark")).to_have_count(3)

    win_round(match, players)
    ok(players[0].request("PATCH", f"{path}/marks", {"round": 2, "marks": {"1:red": "yes"}}))
    ok(players[0].request("PATCH", f"{path}/marks", {"round": 1, "marks": {"1:red": None}}))
    open_table(page, match, f"?at={dealt}")
    shows(page, dealt)
    page.get_by_role("tab", name="Notebook").click()
    expect(page.locator(".notebook .mark")).to_have_count(2)
    expect(page.locator(".notebook .own")).to_contain_text("Cy has gr")
    button(page, "Leave the replay").click()
    expect(page.locator('[data-name="1:red"]')).to_contain_text("✓")
    expect(page.get_by_label("Your note")).to_have_value("")


def test_a_table_without_the_notebook_has_no_such_tab(server, visit):
    match, ada, *_ = seated(server, "herbalism", pharmacy(), options={"notebook": False})
    page = open_table(visit(ada), match)
    expect(page.get_by_role("tab")).to_have_text(["History", "Chat", "Review", "My seat", "Cards"])
    expect(page.locator("[data-ruled-out]")).to_have_count(0)
