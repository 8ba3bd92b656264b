"""What a person on a slow phone and a distant network waits for."""

import tempfile
from collections import defaultdict
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright
from rich import print

from benchmarks.speed.delay import delayed
from benchmarks.speed.servers import serve
from games.contract import Json
from service.api.session import COOKIE
from tests.service.web.browsing import FEED, PHONE
from tests.support import chromium
from tests.support.api import Client
from tests.support.caddy import caddy
from tests.support.processes import free_port
from tests.support.tables import seated

ROUND_TRIP, SLOWDOWN = 0.15, 4
PAST = 30  # entries

# Notes when the frame is drawn that first shows each thing.
WATCH = """
window.shown = {};
const afterFrame = (run) => requestAnimationFrame(() => setTimeout(run));
const note = (name) => afterFrame(() => shown[name] ??= performance.now());
addEventListener("click", ({ timeStamp }) => shown.tap = timeStamp, true);
new MutationObserver(() => {
  if (!shown.table && document.querySelector("[data-lit]")) note("table");
  if (shown.tap && document.querySelector(".ghost")) note("move");
}).observe(document, { childList: true, subtree: true });
"""


def report(runs: int) -> None:
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with ExitStack() as stack:
        server, secure = stack.enter_context(serve()), free_port()
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(caddy(folder, f"localhost:{secure}", server.port))
        sites = {
            "HTTP/2": f"https://localhost:{stack.enter_context(delayed(secure, ROUND_TRIP))}",
            "HTTP/1.1": f"http://localhost:{stack.enter_context(delayed(server.port, ROUND_TRIP))}",
        }
        playwright = stack.enter_context(sync_playwright())
        # Playwright's own way to accept Caddy's certificate connects twice.
        browser = chromium.launch(playwright, "--ignore-certificate-errors")
        for run, (protocol, site) in product(range(runs + 1), sites.items()):
            for measure, time in _visit(browser, server.api, site).items():
                if run:  # the first warms the server up
                    times[protocol, measure].append(time)
    for (protocol, measure), each in times.items():
        print(f"{protocol}, {measure}: {median(each):.0f} ms ({min(each):.0f} to {max(each):.0f})")


def under_way(players: list[Client]) -> Json:
    """A match with a past, in which the first of the players is about to harvest."""
    match = seated(players, options={"target_score": 30})
    while True:
        view = players[0].view(match)
        if view["seq"] >= PAST and view["prompt"] and view["table"]["phase"] == "harvest":
            return view
        for seat in view["waiting_for"]:
            players[seat].act(match)


def _visit(browser: Browser, api: Client, site: str) -> dict[str, float]:
    """A new browser opens a table at which it is to harvest, does so, and opens another."""
    players = [api.player(name) for name in ("Ada", "Bo", "Cy", "Di")]
    with browser.new_context(viewport=PHONE) as context:
        context.add_cookies([{"name": COOKIE, "value": players[0].token, "url": site}])
        page, times = context.new_page(), {}
        page.add_init_script(WATCH)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for measure in ("a first link", "a later link"):
            match = under_way(players)
            with page.expect_response(FEED):
                page.goto(f"{site}/m/{match['id']}")
            page.wait_for_timeout(1500)
            times[measure] = page.evaluate("shown.table")
        page.locator("[data-lit]").first.click()
        page.wait_for_timeout(500)
        page.locator("[data-key=go]").click()
        page.wait_for_timeout(1500)
        return times | {"a tap": page.evaluate("shown.move - shown.tap")}
