import json
import re
from pathlib import Path

from playwright.sync_api import expect

from games.commands import Plan
from service.records.reading import MOST_ENTRIES
from tests.service.web.browsing import (
    DESKTOP,
    PHONE,
    assert_accessible,
    button,
    open_table,
    shows,
    touch,
    use_tool,
)
from tests.service.web.fitting import faults, is_uncovered, keep_picture, resize
from tests.support.api import eventually, ok
from tests.support.records import played, record_of
from tests.support.tables import END_TURN, one_move_from_winning

SMALLEST = {"width": 320, "height": 568}
GOLDEN = Path(__file__).parents[2] / "golden" / "dealt.v1.record.json"

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "record.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_finished_match_leads_through_its_review_to_a_fork_that_is_played(server, visit):
    ada = server.api.player("Ada")
    record = record_of(played(1, Plan("artichokes", ["bot:easy"] * 2)))
    match = ok(ada.post("/imports", record), 201)
    page = open_table(visit(ada), match)
    button(page, "Review").click()
    moment = page.locator(".opinions a").first
    at = int(re.search(r"at=(\d+)", moment.get_attribute("href"))[1])
    eyes = ada.view(match, at=at)["table"]["turn"]
    expect(page.get_by_role("img", name="Artichokes left", exact=True)).to_be_visible()
    moment.click()
    shows(page, at)
    moves = [entry["seq"] for entry in record["entries"] if entry["action"]]
    expect(moment).to_have_text(f"Before move {moves.index(at + 1) + 1}")
    expect(page.locator("#replay")).to_contain_text(f"Move {moves.index(at + 1)} of {len(moves)}")
    assert_accessible(page)

    button(page, "Play on from here").first.click()
    page.get_by_label("Play in the place of").select_option(str(eyes))
    page.get_by_label("A fresh deal").check()
    page.get_by_label("Against").select_option("bot:easy")
    assert_accessible(page)
    resize(page, (320, 568))
    page.locator("dialog[open]").evaluate("dialog => dialog.scrollTo(0, 0)")
    assert is_uncovered(button(page, "Play on"))
    keep_picture(page, "fork-dialog")
    page.set_viewport_size(DESKTOP)
    button(page, "Play on").click()
    expect(button(page, "Original match")).to_be_visible()
    fork = {"id": page.url.rpartition("/")[2]}
    view = ada.view(fork)
    assert (view["seat"], view["origin"]["cards"]) == (eyes, "fresh")
    assert view["table"] == ada.view(match, at=at, **{"as": eyes})["table"]
    expect(page.locator("#history-panel")).to_contain_text("made before this match began")

    card = view["table"]["garden"][0]
    touch(page, f"garden/{card}")
    button(page, "Harvest").click()
    shows(page, at + 1)
    assert ada.log(fork)[at]["action"] == {"type": "harvest", "card": card}


def test_the_end_of_a_match_shows_its_commitment_and_seed_and_offers_its_record(server, visit):
    ada = server.api.player("Ada")
    match = ada.create("artichokes", ["me", "bot:easy"], position=one_move_from_winning())
    page = open_table(visit(ada, viewport=PHONE), match)
    use_tool(page, "Check the deal")
    expect(page.locator(".seal dd")).to_have_text([match["commitment"], re.compile("Secret")])
    button(page, "Close").click()
    page.keyboard.press("Escape")
    ada.act(match, END_TURN)
    seed = eventually(lambda: ada.view(match)["seed"])
    expect(page.locator(".result")).not_to_contain_text(seed)
    button(page.locator(".result"), "Check the deal").click()
    expect(page.locator(".seal dd")).to_have_text([match["commitment"], seed])
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_bytes())["seed"] == seed


def test_a_dropped_record_opens_in_the_replay_and_a_forged_one_is_told_why(visit):
    page, text = visit(viewport=SMALLEST, locale="zh-TW", faults=True), GOLDEN.read_text("utf-8")
    page.goto("/records")
    page.evaluate(DROP, text.replace('"seq":9,', '"seq":10,'))
    expect(page.locator("#verdict")).to_contain_text("被改過或已經損毀")
    page.evaluate(DROP, json.dumps(json.loads(text) | {"entries": [0] * (MOST_ENTRIES + 1)}))
    expect(page.locator("#verdict")).to_contain_text("這個檔案太大")
    assert_accessible(page)
    page.evaluate(DROP, text)
    expect(page.locator("#replay")).to_be_visible()
    expect(page.locator("#board")).to_contain_text("陳小明")
    expect(page.get_by_text("玩家的名字未經查證")).to_be_visible()
    for size in ((900, 560), (320, 568)):
        resize(page, size)
        assert faults(page) == []
    button(page, "知道了").click()
    expect(page.locator(".ticker")).to_be_visible()
    page.get_by_role("tab", name="更多").click()
    expect(page.locator("#heading")).to_contain_text("名字未經查證")
    button(page.locator(".menu"), "復盤").click()
    expect(page.locator(".questions li").first).to_contain_text("提問者")
    expect(page.locator(".taught dd").first).to_have_text(re.compile("很多|不少|一點點|沒有線索"))
    assert_accessible(page)
