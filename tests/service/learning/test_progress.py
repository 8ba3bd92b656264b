from itertools import count

import pytest

from games.commands import Plan
from tests.support.api import ok
from tests.support.records import begun, play, store
from tests.support.tables import END_TURN, one_move_from_winning


@pytest.fixture
def finish(service, ada):
    """Stores a match of Ada's against bots, which she won or lost."""
    numbers = count()

    def finish(game, *levels, won):
        plan = Plan(game, ["me", *(f"bot:{level}" for level in levels)], {"target_score": 1})
        matches = (play(begun(plan, number, ada.id), number) for number in numbers)
        store(service.app, next(each for each in matches if (each.match.winners == [0]) == won))

    return finish


def level(client, game="herbalism"):
    plan = ok(client.get(f"/quick-play/{game}"))["plan"]
    return plan["seats"][1:], plan["options"].get("actions")


def test_quick_play_starts_with_the_first_game_and_steps_up_with_each_win(api, ada, finish):
    assert level(api) == level(ada) == (["bot:gentle"] * 2, ["appeal"])
    finish("herbalism", "gentle", "gentle", won=False)
    assert level(ada) == level(api)
    steps = []
    for _ in range(5):
        finish("herbalism", *[level(ada)[0][0].removeprefix("bot:")] * 2, won=True)
        steps.append((level(ada)[0][0], level(ada)[1]))
    later = [(f"bot:{each}", None) for each in ("easy", "normal", "hard", "hard")]
    assert steps == [("bot:gentle", ["inquire"]), *later]
    assert level(ada, "artichokes") == (["bot:gentle"], None)
    ok(ada.post("/matches", ok(ada.get("/quick-play/herbalism"))["plan"]), 201)


def test_a_win_against_stronger_bots_skips_the_rungs_below(ada, finish):
    finish("artichokes", "normal", won=True)
    assert level(ada, "artichokes") == (["bot:hard"], None)


def test_a_profile_shows_the_record_against_each_level(service, api, ada, bo, finish):
    finish("artichokes", "easy", won=True)
    finish("artichokes", "easy", "hard", won=False)
    set_up = ada.create("artichokes", ["me", "bot:hard"], position=one_move_from_winning())
    ada.act(set_up, END_TURN)
    service.work()
    assert ok(api.get(f"/players/{ada.id}"))["bots"] == [
        {"game": "artichokes", "level": "easy", "wins": 1, "matches": 2},
        {"game": "artichokes", "level": "hard", "wins": 0, "matches": 1},
    ]
    assert "Hard bot" in service.http.get(f"/p/{ada.id}").text
    assert ok(api.get(f"/players/{bo.id}"))["bots"] == []
