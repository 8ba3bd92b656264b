from playwright.sync_api import expect

from tests.service.web.browsing import open_table
from tests.support.api import eventually
from tests.support.tables import END_TURN, one_move_from_winning


def test_the_review_tells_its_figures_as_a_player_would(server, visit):
    ada = server.api.player("Ada")
    match = ada.create("artichokes", ["me", "bot:easy"], position=one_move_from_winning())
    ada.act(match, END_TURN)
    seq = eventually(lambda: (view := ada.view(match))["winners"] and view["seq"]) - 1
    win = {"seq": seq, "seat": 0, "clean": True}
    chart = {
        "artichokes": [{"seq": seq, "values": [0, 10]}],
        "draws": [win | {"chance": 0.6, "clean": False}, win],
        "seats": [
            {"play": 7.3, "luck": 0.7, "rivals": 2},
            {"play": 0.5, "luck": -1.5, "rivals": -1},
        ],
    }
    review = {"ready": True, "first": 1, "last": seq, "chart": chart, "decisions": []}
    page = visit()
    page.route("**/review", lambda route: route.fulfill(json=review))
    for chance, words in {
        1: "Ada won with a draw that could not miss.",
        0: "Ada won with a lucky draw: the chance of a clean hand was less than 1 in 100.",
    }.items():
        win["chance"] = chance
        open_table(page, match).get_by_role("tab", name="Review").click()
        expect(page.locator(".review")).to_contain_text(words)
    expect(page.locator(".stories p + p")).to_have_text(
        [
            "Got rid of 8 artichokes.",
            "Rivals took 2 off their hands.",
            "Lucky with potatoes or beets, by about 1 artichoke.",
            "Their nearest miss was a chance of 60%: Move 1",
            "Picked up 1 artichoke.",
            "Rivals handed them 1.",
            "Unlucky with potatoes or beets, by about 2 artichokes.",
            "Never came close to a clean hand.",
        ]
    )
