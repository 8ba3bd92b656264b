"""What the service does without each part that a game may leave out of its kit."""

from dataclasses import replace

import pytest

from bots.catalog import KITS
from bots.kit import FEATURES, Kit
from events.outbox import Marker
from games.catalog import GAMES
from games.commands import Plan
from service.ops import metrics
from tests.support.api import ok, problem
from tests.support.records import played, store

GAME = next(game for game, kit in KITS.items() if kit.features == list(FEATURES))
RIVALS = ["bot:easy"] * (GAMES[GAME].seats[0] - 1)


@pytest.fixture
def finished(service):
    match = store(service.app, played(0, Plan(GAME, ["bot:easy", *RIVALS])))
    return f"/matches/{match['id']}"


@pytest.fixture
def bare(monkeypatch):
    """As if the game had no folder in bots/."""
    return lambda: monkeypatch.setitem(KITS, GAME, Kit())


def listed(api):
    game = next(game for game in ok(api.get("/games"))["games"] if game["id"] == GAME)
    return game["bots"], game["features"]


def test_the_catalog_lists_a_games_levels_and_features(api, bare):
    assert listed(api) == (
        ["gentle", "easy", "normal", "hard"],
        ["notebook", "review", "forks", "fresh_deal", "hints", "lesson", "puzzles"],
    )
    bare()
    assert listed(api) == (["easy"], [])


def test_a_feature_that_is_left_out_is_refused_by_name(ada, finished, bare):
    bare()
    seated = ada.create(GAME, ["me", *RIVALS])
    marks = {"round": 1, "marks": {}}
    answers = [
        (ada.get(f"{finished}/notebook"), "notebook"),
        (ada.request("PUT", f"/matches/{seated['id']}/notebook/marks", marks), "notebook"),
        (ada.get(f"{finished}/rounds/1/review"), "review"),
        (ada.post(f"{finished}/forks", {"at": 1, "seats": ["me", *RIVALS]}), "forks"),
        (ada.get(f"/matches/{seated['id']}/hint"), "hints"),
        (ada.post(f"/lessons/{GAME}"), "lesson"),
        (ada.post(f"/puzzles/{GAME}"), "puzzles"),
    ]
    for answer, feature in answers:
        assert problem(answer) == (404, "not_offered")
        assert answer.json()["detail"] == f"This game has no {feature}."


def test_forks_can_do_without_fresh_deals(ada, finished, monkeypatch):
    kit = KITS[GAME]
    monkeypatch.setitem(KITS, GAME, replace(kit, forks=kit.forks._replace(redeal=None)))
    assert set(FEATURES) - set(listed(ada)[1]) == {"fresh_deal"}
    fork = {"at": 1, "seats": ["me", *RIVALS]}
    ok(ada.post(f"{finished}/forks", fork), 201)
    refused = ada.post(f"{finished}/forks", fork | {"cards": "fresh"})
    assert refused.json()["detail"] == "cards: This game has no fresh deals."


def test_a_level_that_is_left_out_cannot_be_seated(ada, bare):
    bare()
    match = ada.create(GAME, ["open", *RIVALS])
    answers = {
        "seats": ada.post("/matches", {"game": GAME, "seats": ["bot:hard", *RIVALS]}),
        "level": ada.post(f"/matches/{match['id']}/bots", {"seat": 0, "level": "hard"}),
    }
    for field, answer in answers.items():
        assert problem(answer) == (422, "invalid_request")
        assert answer.json()["detail"] == f"{field}: This game has no bot of that level."
    assert ada.view(match)["status"] == "open"


def test_the_easy_bot_plays_on_for_a_level_that_has_been_removed(service, ada, bare):
    match = ada.create(GAME, ["bot:hard", *RIVALS])
    bare()
    service.run(Marker(match["id"], "bot"))
    assert ada.log(match)[-1]["seat"] == 0
    assert not service.app.redis.exists(metrics.BOT_FAULTS)


def test_a_review_that_was_under_way_is_dropped_with_the_feature(service, api, finished, bare):
    assert api.get(f"{finished}/rounds/1/review").status_code == 202
    bare()
    service.work()
    assert service.due(ahead=3600) == []
