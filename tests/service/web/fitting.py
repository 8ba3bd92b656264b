"""Whether the table fits a screen. The checks themselves are in fit.js."""

import os
from pathlib import Path

from tests.service.web.browsing import by_clicks, open_table, play_out

UPRIGHT = [(320, 568), (360, 640), (390, 720)]
ON_ITS_SIDE = [(568, 320), (640, 360), (844, 390)]
LARGE = [(768, 1024), (900, 560), (1440, 900)]
SIZES = UPRIGHT + ON_ITS_SIDE + LARGE
EVERY_OPTION = {"actions": ["inquire", "feed", "brew", "appeal"], "predictions": True}
FIT = Path(__file__).with_name("fit.js").read_text("utf-8")
PAGE_FAULTS = Path(__file__).with_name("page_faults.js").read_text("utf-8")


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    # The page hears of a new size only with its next frame.
    page.evaluate("new Promise(requestAnimationFrame)")


def faults(page, *, may_scroll=False):
    return page.evaluate(FIT, {"mayScroll": may_scroll})


def page_faults(page):
    """For any page but the table in play."""
    return page.evaluate(PAGE_FAULTS)


def is_uncovered(control):
    """Whether its top and its bottom can be touched without scrolling."""
    return control.evaluate(
        """(control) => {
          const { x, width, top, bottom } = control.getBoundingClientRect();
          const touched = (y) => document.elementFromPoint(x + width / 2, y);
          return [top + 2, bottom - 2].every((y) => control.contains(touched(y)));
        }"""
    )


def keep_picture(page, name, **options):
    """If SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), **options)


def play_and_check(page, match, sizes):
    """Play a match out, checking the screen before each touch, at each size in turn."""
    seen = []

    def move(page, screen, chance):
        size = sizes[len(seen) % len(sizes)]
        resize(page, size)
        seen.append(size)
        found = faults(page)
        assert not found, f"{size}: {found}"
        by_clicks(page, screen, chance)

    play_out([open_table(page, match)], move)
    assert faults(page) == []
