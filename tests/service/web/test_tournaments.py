import re

import pytest
from playwright.sync_api import expect

from tests.service.web.browsing import api_of, assert_accessible, button
from tests.service.web.fitting import keep_picture, page_faults
from tests.support.api import eventually, ok
from tests.support.organising import announce, look, of_bots

SMALL, WALL = {"width": 320, "height": 568}, {"width": 1280, "height": 720}
NAMES = ["Ada", "Bo", "陳小明", "<b>Di</b>", "Ed"]


def enter(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Enter").click()
    expect(page.locator("#you")).to_contain_text("You are in.")


def settle(pages, server, tournament):
    """At each table of this round, the second seat resigns and the first ends the match."""
    players = {ok(api.get("/me"))["id"]: api for api in (api_of(page, server) for page in pages)}
    for table in look(server.api, tournament)["rounds"][-1]["tables"]:
        winner, loser = map(players.get, table["entrants"])
        ok(loser.post(f"/matches/{table['match']}/resign"))
        ok(winner.post(f"/matches/{table['match']}/claim"))


def test_five_browsers_run_a_tournament_from_the_invite_to_the_podium(visit, server):
    pages = [visit(viewport=SMALL) for _ in NAMES]
    organiser = pages[0]
    organiser.goto("/")
    organiser.get_by_role("link", name="Find or organise a tournament").click()
    organiser.locator("main").get_by_role("link", name="Abandon All Artichokes").click()
    organiser.get_by_label("The tournament's name").fill("Club night")
    organiser.get_by_role("spinbutton", name="Rounds").fill("2")
    organiser.get_by_label("Time per decision").select_option("300")
    button(organiser, "Announce the tournament").click()
    link = organiser.get_by_label("Invite link").input_value()
    tournament = {"path": "/tournaments/" + re.search(r"/t/(\w+)", link)[1]}
    for page, name in zip(pages, NAMES, strict=True):
        enter(page, link, name)
    expect(organiser.locator("#standings .entrant")).to_have_text(NAMES)
    keep_picture(organiser, "tournament-open", full_page=True)
    button(organiser, "Start now").click()

    for round in (1, 2):
        eventually(lambda round=round: look(server.api, tournament)["round"] == round)
        for page in pages:
            if match := look(api_of(page, server), tournament)["you"]["match"]:
                if "/m/" in page.url and match not in page.url:
                    next_table = page.locator("dialog").get_by_role(
                        "link", name="Go to your next table"
                    )
                    next_table.wait_for()
                    keep_picture(page, "tournament-next-table")
                    next_table.click()
                page.wait_for_url(f"**/m/{match}")
                page.locator("#prompt").wait_for()
            else:
                if "/m/" in page.url:
                    page.locator("dialog").get_by_role(
                        "link", name="Back to the tournament"
                    ).click()
                page.locator("#tables").wait_for()
                keep_picture(page, f"tournament-bye-{round}", full_page=True)
        settle(pages, server, tournament)

    shown = eventually(
        lambda: (now := look(server.api, tournament))["status"] == "finished" and now
    )
    for page in pages:
        if "/m/" in page.url:
            page.locator("dialog").get_by_role("link", name="Back to the tournament").click()
        expect(page.locator(".podium li").first).to_contain_text(shown["standings"][0]["name"])
    assert_accessible(organiser)
    with organiser.expect_download() as download:
        organiser.get_by_role("link", name="Download the standings (CSV)").click()
    assert "陳小明" in download.value.path().read_text("utf-8-sig")


@pytest.fixture(scope="module")
def scene(server):
    """An organiser with a long name, and tournaments of hers that are in play and over."""
    ada = server.api.player("陳小明" * 21)
    playing = of_bots(ada, 6, name="W" * 64, table_size=3, visibility="public")
    ok(ada.post(f"{playing['path']}/join"))
    ok(ada.post(f"{playing['path']}/start"))
    over = of_bots(ada, 7, game="herbalism", table_size=3, options={"target_score": 1})
    ok(ada.post(f"{over['path']}/start"))
    eventually(lambda: look(ada, over)["status"] == "finished")
    yield ada, playing, over
    ada.post(f"{playing['path']}/end")
    ada.post(f"/matches/{look(ada, playing)['you']['match']}/resign")


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_its_pages_fit_a_phone_and_a_wall(visit, scene, locale):
    ada, playing, over = scene
    page = visit(ada, viewport=SMALL, locale=locale)
    stops = {
        "/tournaments": ".match-row",
        "/tournaments/new/herbalism": "#name input",
        f"/t/{playing['id']}": ".share img",
        f"/t/{over['id']}": ".podium",
    }
    for number, (path, ready) in enumerate(stops.items()):
        page.goto(path)
        page.locator(ready).first.wait_for()
        keep_picture(page, f"tournament-{locale}-{number}", full_page=True)
        assert page_faults(page) == [], path
    assert_accessible(page)

    page.set_viewport_size(WALL)
    for name, each in [("playing", playing), ("over", over)]:
        page.goto(f"/t/{each['id']}/projector")
        page.locator(".code img").wait_for()
        keep_picture(page, f"tournament-wall-{locale}-{name}")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_an_invite_opens_a_private_tournament_and_removal_closes_it(visit, server):
    ada, page = server.api.player(), visit(faults=True, viewport=SMALL)
    made = announce(ada, visibility="private")
    page.goto(f"/t/{made['id']}")
    expect(page.locator("h1")).to_have_text("There is no such tournament, or it is private.")
    enter(page, f"/t/{made['id']}#invite={made['invite']}", "Bo")
    button(page, "Drop out").click()
    button(page.locator("dialog"), "Drop out").click()
    button(page, "Come back in").click()
    expect(page.locator("#you")).to_contain_text("You are in.")

    organiser = visit(ada)
    organiser.goto(f"/t/{made['id']}")
    button(organiser, "Remove Bo?").click()
    button(organiser, "Remove").click()
    expect(page.locator("#you")).to_have_count(0)
