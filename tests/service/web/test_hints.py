import pytest
from playwright.sync_api import expect

from tests.service.web.browsing import button, open_table
from tests.service.web.fitting import faults, keep_picture
from tests.support.api import eventually, ok
from tests.support.tables import seated

SMALL = {"width": 320, "height": 568}
RIVALS = {"herbalism": ["bot:gentle"] * 2, "artichokes": ["bot:easy"]}


@pytest.mark.parametrize("game", RIVALS)
@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_a_hint_is_made_ready_to_send_and_says_why(visit, server, game, locale):
    player = server.api.player()
    match = player.create(game, ["me", *RIVALS[game]])
    page = open_table(visit(player, viewport=SMALL, locale=locale), match)
    headers = {"Accept-Language": locale}
    hint = ok(player.request("GET", f"/matches/{match['id']}/hint", headers=headers))
    page.locator(".hint").click()
    expect(page.locator("#hint")).to_have_text(hint["why"])
    keep_picture(page, f"hint-{game}-{locale}")
    assert faults(page) == []
    page.locator("[data-suggested]").click()
    assert eventually(lambda: player.log(match, after=1))[0]["action"] == hint["action"]
    expect(page.locator("#hint")).to_have_count(0)


def test_a_table_with_another_person_offers_no_hint(visit, server):
    players = [server.api.player(), server.api.player()]
    page = open_table(visit(players[0]), seated(players))
    page.locator("[data-lit]").first.wait_for()
    assert page.locator(".hint").count() == 0


def test_quick_play_starts_gently_and_offers_a_step_up_after_a_win(visit, server):
    player = server.api.player()
    plan = ok(player.get("/quick-play/herbalism"))["plan"]
    plan["options"]["target_score"] = 1

    def is_won():
        match = ok(player.post("/matches", plan), 201)
        while not (view := player.view(match))["winners"]:
            if view["prompt"]:
                player.act(match, ok(player.get(f"/matches/{match['id']}/hint"))["action"])
        return view["winners"] == [0] and match

    page = open_table(visit(player, viewport=SMALL), match := eventually(is_won))
    button(page, "Result").click()
    expect(page.locator("dialog")).to_contain_text("Basic game")
    keep_picture(page, "step-up")
    button(page, "Step up").click()
    page.wait_for_url(lambda url: match["id"] not in url)
    assert player.view({"id": page.url.rpartition("/")[2]})["options"]["actions"] == ["inquire"]
