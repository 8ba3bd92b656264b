"""A person at a browser."""

import random
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from service.api.session import COOKIE
from tests.support.api import Client, eventually

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
TIMEOUT_MS = 45_000
FEED = re.compile(r"/feed\?")

expect.set_options(timeout=TIMEOUT_MS)


def api_of(page, server):
    """The API as the player whose cookie this page holds."""
    (token,) = (each["value"] for each in page.context.cookies() if each["name"] == COOKIE)
    return Client(server.http, token)


def open_tab(page, name):
    """A tab is drawn only while it is open."""
    page.locator(f"#{name}-tab").click()
    return page


def open_table(page, match, suffix=""):
    page.goto(f"/m/{match['id']}{suffix}")
    page.locator("#board[data-seq]").wait_for()
    return page


def with_clock_stopped(page):
    """So that nothing which goes by time, such as a retry, happens unless a test lets it."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return page


def shows(page, seq):
    expect(page.locator("#board")).to_have_attribute("data-seq", str(seq))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def use_tool(page, name):
    if not page.locator("#tools").is_visible():
        page.locator("#more-tab").click()
    button(page.locator("#tools"), name).click()


def touch(page, *keys):
    for key in keys:
        page.locator(f'[data-key="{key}"][data-lit]').first.click()


def lit(page):
    return set(page.locator("[data-lit]").evaluate_all("all => all.map(each => each.dataset.key)"))


def assert_accessible(page):
    found = Axe().run(page).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), (
        "it scrolls sideways"
    )


def moves(page, player, match, *keys):
    """The action that these touches send."""
    seq = player.view(match)["seq"]
    shows(page, seq)
    touch(page, *keys)
    page.wait_for_function("seq => document.getElementById('board').dataset.seq > seq", arg=seq)
    return player.log(match, after=seq)[0]["action"]


def win_round(match, players):
    """The seat to move cures with the first pair, and so on, until the round is tallied."""
    number = players[0].view(match)["round"]
    while (view := players[0].view(match))["round"] == number and view["status"] == "playing":
        for seat in view["waiting_for"]:
            actions = players[seat].view(match)["prompt"]["actions"]
            players[seat].act(match, next(a for a in actions if a["type"] in ("cure", "answer")))
        eventually(lambda: (now := players[0].view(match))["waiting_for"] or now["winners"])


SCREEN = """() => ({
  over: document.querySelector('#prompt h2')?.textContent.includes('won the match'),
  dialog: Boolean(document.querySelector('dialog[open]')),
  lit: [...document.querySelectorAll('[data-lit]')].map((each) => each.dataset.key),
  focus: [...document.querySelectorAll('[data-lit]')].indexOf(document.activeElement),
})"""
# Good cards first, so that a match of Artichokes is short.
LIKED = ("go", "/carrot", "/onion", "/broccoli", "/potato", "/eggplant")


def choose(lit, chance):
    liked = [index for end in LIKED for index, key in enumerate(lit) if key.endswith(end)]
    others = [index for index, key in enumerate(lit) if key != "end"]
    return liked[0] if liked else chance.choice(others or [0])


def by_clicks(page, screen, chance):
    if screen["dialog"]:
        page.locator("dialog[open] [autofocus]").click()
    else:
        page.locator("[data-lit]").nth(choose(screen["lit"], chance)).click()


def by_keys(page, screen, chance):
    if not screen["dialog"]:
        if screen["focus"] < 0:
            page.keyboard.press("ArrowRight")
        steps = choose(screen["lit"], chance) - max(screen["focus"], 0)
        for _ in range(abs(steps)):
            page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
    page.keyboard.press("Enter")


def play_out(pages, move):
    chance = random.Random(1)

    def something_to_do():
        screens = [(page, page.evaluate(SCREEN)) for page in pages]
        playing = [(page, screen) for page, screen in screens if not screen["over"]]
        ready = [(page, screen) for page, screen in playing if screen["dialog"] or screen["lit"]]
        return ready if playing else "over"

    while (ready := eventually(something_to_do)) != "over":
        move(*ready[0], chance)


# Lists in `flown` each card that is seen to fly.
WATCH_FLIGHTS = """() => {
  window.flown = [];
  new MutationObserver((changes) => changes.forEach(({addedNodes}) => addedNodes.forEach(
    (node) => node.matches('.ghost') && flown.push(node.firstChild.dataset.card)))
  ).observe(document.body, {childList: true});
}"""
