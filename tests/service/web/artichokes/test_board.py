"""Every kind of prompt, answered by touching the table."""

from playwright.sync_api import expect

from tests.service.web.browsing import (
    PHONE,
    assert_accessible,
    button,
    lit,
    moves,
    open_tab,
    open_table,
    shows,
    touch,
)
from tests.service.web.positions import A, garden, seated


def test_each_choice_in_artichokes(visit, server):
    hand = [A, A, "corn", "eggplant", "leek", "peas", "pepper"]
    match, ada, bo = seated(server, "artichokes", garden(hand, phase="harvest"))
    page = open_table(visit(ada, viewport=PHONE), match)
    assert page.title().startswith("● Your turn")
    assert lit(page) == {f"garden/{card}" for card in ("beet", "corn", "leek", "onion", "peas")}

    def sent(*keys):
        return list(moves(page, ada, match, *keys).values())

    assert sent("garden/beet", "go") == ["harvest", "beet"]
    assert sent("hand/pepper", "discard/broccoli", "go") == ["play", "pepper", "broccoli"]
    assert sent("hand/corn", "garden/onion", "go") == ["play", "corn", "onion"]
    assert sent("hand/peas", "go") == ["play", "peas"]
    assert sent("revealed/carrot", "go") == ["peas", "carrot", 1]
    assert sent("hand/leek", "go") == ["play", "leek", 1]
    assert sent("take") == ["leek", True]
    assert sent("hand/eggplant", "go") == ["play", "eggplant"]

    other = open_table(visit(bo), match)
    touch(other, f"hand/{A}")
    assert moves(other, bo, match, f"hand/{A}", "go") == {"type": "pass_cards", "cards": [A, A]}
    open_tab(page, "history")
    expect(page.locator("#history-panel")).to_contain_text("Bo handed Artichoke ×2 to you.")
    page.locator(".way-back").click()
    assert sent("end") == ["end_turn"]
    expect(page).to_have_title("Waiting for Bo · Abandon All Artichokes · Potager")
    page.get_by_label("Compost: ").click()
    compost = ada.view(match)["table"]["compost"]
    counts = [f"×{compost.count(card)}" for card in sorted(set(compost))]
    expect(page.locator("dialog .count")).to_have_text(counts)


def test_a_card_that_cannot_be_played_says_why_and_ending_early_asks_first(visit, server):
    match, ada, _ = seated(server, "artichokes", garden([A, "broccoli", "potato"]))
    page = open_table(visit(ada), match)
    assert lit(page) == {"hand/potato", "end"}
    button(page, "Broccoli").click()
    expect(page.locator("#prompt")).to_contain_text("Broccoli needs three artichokes in hand.")
    assert_accessible(page)
    touch(page, "end")
    expect(page.locator("dialog")).to_contain_text("You can still play Potato.")
    button(page, "Not yet").click()
    assert moves(page, ada, match, "hand/potato", "go")["card"] == "potato"


def test_a_rule_that_comes_by_the_feed_is_in_the_readers_language(visit, server):
    match, ada, _ = seated(server, "artichokes", garden([A, "broccoli"], phase="harvest"))
    page = open_table(visit(ada, locale="zh-TW"), match)
    shows(page, ada.act(match)["seq"])
    button(page, "花椰菜").click()
    expect(page.locator("#prompt")).to_contain_text("打出花椰菜，手牌中要有三張朝鮮薊。")


def test_rhubarb_is_chosen_with_the_table(visit, server):
    ada = server.api.player()
    for is_chosen in (False, True):
        page = visit(ada, viewport=PHONE)
        page.goto("/new/artichokes")
        page.get_by_label("Rhubarb").set_checked(is_chosen)
        button(page, "Set the table").click()
        page.wait_for_url("/m/*")
        view = ada.view({"id": page.url.rpartition("/")[2]})
        assert view["options"].get("rhubarb", False) == is_chosen


def test_rhubarb_brings_a_new_garden_to_harvest_from(visit, server):
    position = garden([A, "rhubarb"])
    match, ada, _ = seated(server, "artichokes", position, options={"rhubarb": True})
    page = open_table(visit(ada, viewport=PHONE), match)
    assert moves(page, ada, match, "hand/rhubarb", "go") == {"type": "play", "card": "rhubarb"}
    assert moves(page, ada, match, "garden/carrot", "go") == {"type": "harvest", "card": "carrot"}
    open_tab(page, "history")
    expect(page.locator("#history-panel")).to_contain_text("The garden went under its deck")
