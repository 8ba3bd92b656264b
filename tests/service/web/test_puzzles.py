import pytest
from playwright.sync_api import expect

from tests.service.web.browsing import assert_accessible, button, lit, open_table, touch
from tests.service.web.fitting import faults, keep_picture
from tests.support.api import ok
from tests.support.solvers import artichokes, herbalism

SMALL = {"width": 320, "height": 568}
DAY = "2026-03-04"
SHARE_SHEET = "navigator.share = async (message) => { window.shared = message; }"


def begin(page, player, game, path=""):
    page.goto(f"/puzzles/{game}{path}")
    page.locator("#start").click()
    page.locator("#puzzle-panel .clues").wait_for()
    match = {"id": page.url.rpartition("/")[2]}
    return match, player.log(match), player.view(match)["seat"]


def name_the_cure(page, pair):
    page.locator(".way-back").click()
    touch(page, f"pair/{pair}")
    assert {key for key in lit(page) if key.startswith("do/")} == {"do/cure"}
    touch(page, "do/cure")
    page.locator("dialog .primary").click()
    page.locator(".verdict").wait_for()


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_todays_cure_is_named_and_the_result_spoils_nothing(visit, server, locale):
    player = server.api.player()
    page = visit(player, viewport=SMALL, locale=locale)
    page.add_init_script(SHARE_SHEET)
    match, log, seat = begin(page, player, "herbalism")
    page.locator(".cross-outs button").first.click()
    page.reload()
    page.locator("#puzzle-panel [aria-pressed=true]").wait_for()
    keep_picture(page, f"puzzle-herbalism-{locale}-clues")
    assert_accessible(page)
    assert page.locator("[data-ruled-out], .hint").count() == 0

    clues = page.locator(".clues li").count()
    (pair,) = herbalism.pairs_left(log, seat)
    name_the_cure(page, pair)
    keep_picture(page, f"puzzle-herbalism-{locale}-solved")
    steps = ok(player.get(f"/matches/{match['id']}/puzzle"))["solution"]["steps"]
    assert page.locator(".clues li").count() == clues
    assert page.locator(".clues li:has(.muted)").count() == len(steps)
    page.locator("#puzzle-panel .primary").click()
    shared, day = page.evaluate("shared"), player.view(match)["origin"]["day"]
    assert shared["url"] == f"{server.url}/puzzles/herbalism/{day}"
    _, result, streak = shared["text"].split("\n")
    assert (result[0], "1" in streak, "+" in shared["text"]) == ("✅", True, False)

    for name, path in [("day", shared["url"]), ("home", "/"), ("profile", f"/p/{player.id}")]:
        page.goto(path)
        page.wait_for_load_state("networkidle")
        keep_picture(page, f"puzzle-{name}-{locale}", full_page=True)
        assert_accessible(page)
    expect(page.locator("#puzzles td")).to_have_text(["1", "1", "1"])


def test_a_wrong_cure_shows_the_solution_and_a_second_try_does_not_count(visit, server):
    player = server.api.player()
    page = visit(player, viewport=SMALL)
    _, log, seat = begin(page, player, "herbalism", f"/{DAY}")
    expect(page.locator(".rule-of").first).to_contain_text("hands you all")
    (pair,) = herbalism.pairs_left(log, seat)
    name_the_cure(page, "red-yellow" if pair == "same" else "same")
    expect(page.locator(".verdict")).to_have_text("Not solved")
    keep_picture(page, "puzzle-herbalism-failed")
    button(page, "Try again").click()
    page.locator(".cross-outs").wait_for()
    name_the_cure(page, pair)
    expect(page.locator(".verdict")).to_have_text("Solved, but not at the first try")
    page.goto(f"/puzzles/herbalism/{DAY}")
    expect(page.locator(".week [aria-current] [role=img]")).to_have_text("✗")


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_the_best_line_solves_an_artichokes_puzzle(visit, server, locale):
    player = server.api.player()
    page = visit(player, viewport=SMALL, locale=locale)
    match, log, seat = begin(page, player, "artichokes", f"/{DAY}")
    keep_picture(page, f"puzzle-artichokes-{locale}-clues")
    page.locator(".way-back").click()
    keep_picture(page, f"puzzle-artichokes-{locale}-table")
    assert faults(page) == []
    page.goto(f"/puzzles/artichokes/{DAY}")
    page.locator(f'.primary[href="/m/{match["id"]}"]').click()

    for action in artichokes.best_line(log, seat):
        player.act(match, action)
    expect(page.locator(".verdict[data-solved]")).to_be_visible()
    keep_picture(page, f"puzzle-artichokes-{locale}-solved")
    assert_accessible(page)


def test_somebody_else_watches_a_try_as_any_match(visit, server):
    match = ok(server.api.player().post("/puzzles/herbalism", {"day": DAY}), 201)
    page = open_table(visit(), match)
    expect(page.locator(".history")).to_contain_text("made before this match began")
    assert page.locator("#puzzle-tab").count() == 0
