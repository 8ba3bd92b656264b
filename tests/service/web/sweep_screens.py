"""Every size, with every number of seats. Too slow for `make test`: run `make screens`."""

import pytest

from tests.service.web.browsing import PHONE
from tests.service.web.fitting import EVERY_OPTION, ON_ITS_SIDE, SIZES, UPRIGHT, play_and_check
from tests.service.web.scenes import SCENES, check_scene

TABLES = [
    ("herbalism", 3),
    ("herbalism", 4),
    ("artichokes", 2),
    ("artichokes", 3),
    ("artichokes", 4),
]


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("locale", ["en", "zh-TW"])
def test_the_fullest_tables_fit_every_screen(visit, server, scene, locale):
    check_scene(visit(locale=locale, viewport=PHONE), server, scene, SIZES)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("size", UPRIGHT + ON_ITS_SIDE, ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_choice_is_in_view_through_a_whole_match(visit, server, game, seats, size):
    ada = server.api.player()
    options = {"target_score": 1} | (EVERY_OPTION if game == "herbalism" else {"rhubarb": True})
    match = ada.create(game, ["me"] + ["bot:easy"] * (seats - 1), options=options, turn_seconds=600)
    play_and_check(visit(ada), match, [size])
    assert ada.view(match)["status"] == "finished"
