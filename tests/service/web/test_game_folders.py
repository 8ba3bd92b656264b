"""A game's pages are its folder: adding or deleting one takes no other change."""

import re

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES, BrokenGame
from service.web import game_pages
from tests.service.web.browsing import (
    PHONE,
    api_of,
    assert_accessible,
    button,
    by_clicks,
    open_table,
    play_out,
    use_tool,
)
from tests.service.web.messages import game_of
from tests.support.api import eventually, ok
from tests.support.project import ROOT

LEFT_OUT = ("Notebook", "Review", "Cards", "Play on from here")


def test_no_shared_file_of_the_pages_names_a_game():
    names = re.compile("|".join(id.removesuffix("s") for id in GAMES), re.IGNORECASE)
    paths = [*ROOT.glob("service/web/**/*.*"), *ROOT.glob("service/locale/**/*.po")]
    shared = (path for path in paths if path.suffix not in (".png", ".pyc") and not game_of(path))
    assert [path for path in shared if names.search(path.read_text("utf-8"))] == []


def test_a_games_pictures_carry_its_id_so_that_no_two_games_clash():
    found = {
        p.parent.name: re.findall(r'\bid="(.*?)"', p.read_text())
        for p in game_pages.FOLDERS.glob("*/art.svg")
    }
    assert found
    assert [id for game, ids in found.items() for id in ids if not id.startswith(f"{game}-")] == []


def test_a_tiny_game_is_played_to_its_end_and_what_it_lacks_is_absent(visit, tiny_server):
    page = visit(at=tiny_server, viewport=PHONE)
    page.goto("/")
    card = page.get_by_role("region", name="Marrows")
    expect(card).to_contain_text("2–3 players")
    expect(card.get_by_role("link")).to_have_text(["New table"])
    assert_accessible(page)
    card.get_by_role("link").click()
    levels = page.get_by_label("Seat 2").locator("option")
    expect(levels).to_have_text(["A friend", "Easy bot", "Normal bot"])
    page.get_by_label("Seat 2").select_option("bot:normal")
    page.get_by_label("Points to win").fill("4")
    button(page, "Set the table").click()

    expect(page.locator("#prompt h2")).to_have_text("Choose a marrow to enter")
    assert_accessible(page)
    play_out([page], by_clicks)
    match = {"id": page.url.rpartition("/")[2]}
    view = api_of(page, tiny_server).view(match)
    assert (view["status"], view["round"] > 1) == ("finished", True)
    button(page, "See the table").click()
    use_tool(page, "Replay")
    expect(page).to_have_title("Replay · Marrows · Potager")
    expect(
        page.locator("#side button").filter(has_text=re.compile("|".join(LEFT_OUT)))
    ).to_have_count(0)

    chinese = open_table(visit(at=tiny_server, locale="zh-TW"), match)
    expect(chinese.locator("#heading h1")).to_have_text("櫛瓜大賽")
    expect(chinese.locator("#history-panel")).to_contain_text("送出一條櫛瓜參賽。")
    assert tiny_server.http.get("/rules/marrows").status_code == 404


def test_a_game_with_no_web_folder_is_not_offered_and_its_matches_say_so(visit, project):
    project.add_tiny_game().delete("service/web/games/marrows")
    with project.serve(web_processes=1) as server:
        ada = server.api.player()
        match = ada.create("marrows", ["me", "bot:easy"], visibility="public")
        eventually(lambda: ok(ada.get("/matches"))["matches"])
        page = visit(ada, at=server)
        page.goto("/")
        expect(page.locator("#mine .match-row b")).to_have_text("Marrows")
        expect(page.locator(".game h2")).to_have_text([game.title for game in GAMES.values()])
        expect(page.locator("#playing li")).to_have_count(0)
        page.locator("#mine .match-row").click()
        expect(page.locator("#board h1")).to_have_text("Marrows cannot be shown in a browser here.")
        page.goto("/tv")
        expect(page.locator("#board button")).to_have_count(len(GAMES))
        statuses = {
            "/new/marrows": 404,
            "/rules/marrows": 404,
            "/leaderboards": 200,
            f"/m/{match['id']}/bare": 200,
        }
        assert {path: server.http.get(path).status_code for path in statuses} == statuses


@pytest.mark.parametrize("gone", GAMES)
def test_the_pages_work_with_every_folder_of_one_game_deleted(visit, project, gone):
    kept = next(game for game in GAMES.values() if game.id != gone)
    with project.delete(gone).serve(web_processes=1) as server:
        ada = server.api.player()
        page = visit(ada, at=server, locale="zh-TW")
        for path, ready in {
            f"/new/{kept.id}": "#name input",
            f"/rules/{kept.id}": ".help",
            "/leaderboards": ".boards",
            f"/p/{ada.id}": ".none",
            "/records": ".drop",
            "/account": "#devices li",
            "/device#secret": "#outcome",
            "/m/none": ".blank",
            "/tv": ".blank button",
            "/": ".game",
        }.items():
            page.goto(path)
            page.locator(ready).first.wait_for()
            assert gone not in page.content().lower()
            assert broken_ids(page) == []

        page.locator(f'[data-quick*="{kept.id}"]').click()
        page.locator("[data-lit]").first.wait_for()
        assert broken_ids(page) == []
        assert not page.locator("#prompt h2").inner_text().isascii()
        assert server.http.get(f"/new/{gone}").status_code == 404


def broken_ids(page):
    """Ids that two elements share, and pictures that are used but are not in the page."""
    return page.evaluate("""() => {
      const ids = [...document.querySelectorAll('[id]')].map((each) => each.id);
      const used = [...document.querySelectorAll('use')].map((use) => use.href.baseVal.slice(1));
      return [...ids.filter((id, index) => ids.indexOf(id) < index),
              ...used.filter((id) => !ids.includes(id))];
    }""")


@pytest.mark.parametrize("about", ["tagline = ", 'colour = "red"', 'fan = ["1"]'])
def test_a_mistake_in_about_toml_stops_the_service_and_names_the_file(about, tmp_path, monkeypatch):
    game = next(game for game in GAMES.values() if 2 not in game.seats)
    (tmp_path / game.id).mkdir()
    (tmp_path / game.id / "about.toml").write_text(about)
    monkeypatch.setattr(game_pages, "FOLDERS", tmp_path)
    with pytest.raises(BrokenGame, match=f"service/web/games/{game.id}/about.toml"):
        game_pages.load(game)
