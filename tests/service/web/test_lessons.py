import pytest
from playwright.sync_api import expect

from tests.service.web.browsing import api_of, assert_accessible, button, lit, touch
from tests.service.web.fitting import faults, is_uncovered, keep_picture, resize
from tests.support.api import eventually, ok

SMALL = {"width": 320, "height": 568}
# What a learner must work out: the place of each right answer, and the one move that is not lit.
ANSWERS = {"herbalism": [0, 1, 1], "artichokes": [2]}
UNAIDED = {"herbalism": "pair/green-blue", "artichokes": "garden/onion"}
STATE = """() => ({
  title: document.querySelector('#prompt h2').textContent,
  asked: document.getElementById('prompt').dataset.state === 'building',
  buttons: document.querySelectorAll('#prompt .buttons > :not([data-key])').length,
  dialog: document.querySelector('dialog[open]')?.className,
})"""


def begin(page, game):
    page.goto("/")
    page.locator(f'.primary[data-lesson="{game}"]').click()
    page.locator("progress.lesson").wait_for()
    return page


def pages_of(page, game):
    """Go through a lesson, pausing before each press."""
    answers = iter(ANSWERS[game])

    def ready():
        state = page.evaluate(STATE)
        return (state["asked"] or state["dialog"]) and state

    while (state := eventually(ready))["dialog"] != "sheet result":
        yield state["title"]
        keys = lit(page)
        if state["dialog"]:
            page.locator("dialog[open] .primary").click()
        elif state["buttons"]:
            choice = next(answers) if state["buttons"] > 1 else 0
            page.locator("#prompt .buttons > *").nth(choice).click()
        else:
            touch(page, keys.pop() if len(keys) == 1 else UNAIDED[game])


def go_to(page, game, title):
    return next(each for each in pages_of(page, game) if each.startswith(title))


@pytest.mark.parametrize("game", ANSWERS)
@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_a_newcomer_is_led_to_a_win_on_the_smallest_screen(visit, server, game, locale):
    page = begin(visit(server.api.player(), locale=locale, viewport=SMALL), game)
    for number, _ in enumerate(pages_of(page, game)):
        size = (568, 320) if number % 3 == 2 else (320, 568)
        resize(page, size)
        keep_picture(page, f"lesson-{game}-{locale}-{number:02}")
        assert faults(page) == [], size
    resize(page, (320, 568))
    keep_picture(page, f"lesson-{game}-{locale}-end")
    assert is_uncovered(page.locator("dialog .primary"))
    assert_accessible(page)
    (lesson,) = ok(api_of(page, server).get("/me/matches"))["matches"]
    assert (lesson["winners"], lesson["rated"]) == ([0], False)

    page.locator("dialog .primary").click()
    page.wait_for_url(lambda url: lesson["id"] not in url)
    page.goto("/")
    expect(page.locator(f'.primary[data-quick="{game}"]')).to_be_visible()


def test_with_large_text_the_way_on_is_always_on_the_screen(visit, server):
    page, game = visit(server.api.player(), viewport=SMALL), "artichokes"
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    for number, title in enumerate(pages_of(begin(page, game), game)):
        keep_picture(page, f"large-{game}-{number:02}")
        if not page.locator("dialog[open]").count():
            assert all(map(is_uncovered, page.locator("#prompt .button").all())), title


def test_a_wrong_answer_or_move_is_explained_and_not_sent(visit, server):
    page, line = begin(visit(), "herbalism"), "#prompt .wanted p"
    go_to(page, "herbalism", "Which colour")
    assert lit(page) == set()
    button(page.locator("#prompt"), "Green").click()
    expect(page.locator(line)).to_contain_text("There are four greens")
    page.reload()
    button(page.locator("#prompt"), "Red").click()
    assert lit(page) == {"pair/yellow-green"}
    page.locator('[data-key="pair/red-blue"]').click()
    expect(page.locator(line)).to_contain_text("half of that question is wasted")
    assert ok(api_of(page, server).get("/me/matches"))["matches"][0]["seq"] == 1


def test_the_cure_is_left_for_the_learner_to_deduce(visit, server):
    page = begin(visit(server.api.player()), "herbalism")
    go_to(page, "herbalism", "You know enough")
    assert len(lit(page)) == 7
    assert page.locator("[data-ruled-out]").count() == 0
    touch(page, "pair/same", "do/cure")
    expect(page.locator("#prompt .wanted p")).to_contain_text("who had no green")
    assert len(lit(page)) == 7


def test_a_lesson_that_was_left_by_another_move_plays_on_as_a_match(visit, server):
    player = server.api.player()
    page = begin(visit(player), "artichokes")
    (lesson,) = ok(player.get("/me/matches"))["matches"]
    player.act(lesson, {"type": "harvest", "card": "leek"})
    expect(page.locator("#prompt h2")).to_have_text("Play a card, or end your turn")
