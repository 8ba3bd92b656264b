import re

import pytest

from bots.catalog import KITS
from events.outbox import Marker
from games.herbalism.table import TESTS
from service.learning import hints
from tests.games.artichokes import helpers as a
from tests.games.herbalism import helpers as h
from tests.support.api import ok, problem
from tests.support.service import Service
from tests.support.tables import garden, seated

GENTLE = ["me", "bot:gentle", "bot:gentle"]
TABLES = [
    ("herbalism", GENTLE, {"actions": ["appeal"], "target_score": 3}),
    (
        "herbalism",
        ["bot:hard", "me", "bot:easy", "bot:normal"],
        {"actions": TESTS, "predictions": True},
    ),
    ("artichokes", ["bot:easy", "me", "bot:normal"], {}),
]


def hint(client, match, language="en"):
    headers = {"Accept-Language": language}
    return client.request("GET", f"/matches/{match['id']}/hint", headers=headers)


@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
def test_every_prompt_has_a_legal_hint_in_both_languages(service, ada, game, seats, options):
    match = ada.create(game, seats, options=options)
    service.work()
    while prompt := ada.view(match)["prompt"]:
        english, chinese = ok(hint(ada, match)), ok(hint(ada, match, "zh-TW"))
        assert english["action"] == chinese["action"]
        assert english["action"] in prompt["actions"]
        assert re.fullmatch(r"[A-Z0-9][^(){}]{15,110}\.", english["why"])
        assert not re.search("[A-Za-z]", chinese["why"])
        ada.act(match, english["action"])
        service.work()
    assert ada.view(match)["status"] == "finished"


def test_a_hint_names_the_last_two_pairs_and_then_the_last_one(service, ada):
    hands = [[h.R, h.R, h.Y, h.Y, h.Y, h.G, h.G, h.G], [h.B] * 4, []]
    position = {"turn": 0, "hands": hands, "cure": [h.G, h.B]}
    match = ada.create("herbalism", GENTLE, position=position, options={"actions": ["brew"]})
    first = ok(hint(ada, match))
    assert first["why"] == (
        "Only Green + Blue and Same colour are left, and this test tells them apart."
    )
    ada.act(match, first["action"])
    service.work()
    while (last := ok(hint(ada, match)))["action"]["type"] == "give":
        ada.act(match, last["action"])
        service.work()
    assert last == {
        "action": {"type": "cure", "pair": "green-blue"},
        "why": "Only Green + Blue is left. Every other pair is ruled out.",
    }


def test_a_hint_sees_a_certain_win(ada):
    position = garden([[a.A, a.ONION], [a.A]], decks=[[], [a.A]])
    assert ok(hint(ada, ada.create("artichokes", ["me", "bot:easy"], position=position))) == {
        "action": a.play(a.ONION, target=1),
        "why": "Start with this, and you can make sure of a clean hand in this turn.",
    }


def herbalism_twin(cure, *others):
    return {"turn": 0, "hands": [[h.R, h.Y, h.G, h.B], *others], "cure": cure}


TWINS = {
    "herbalism": [
        herbalism_twin([h.B, h.B], [h.R, h.Y, h.Y, h.G], [h.G, h.G, h.B, h.B]),
        herbalism_twin([h.R, h.Y], [h.B, h.B, h.B, h.B], [h.G, h.G, h.G, h.Y]),
    ],
    "artichokes": [
        garden([[a.A, a.POTATO, a.BEET, a.LEEK], rival], decks=[own, [a.A]])
        for own, rival in [([a.A, a.CORN], [a.A, a.ONION]), ([a.CORN, a.ONION], [a.A, a.A])]
    ],
}


@pytest.mark.parametrize("game", TWINS)
def test_twin_worlds_get_the_same_hint(ada, game):
    seats = ["me", *["bot:easy"] * (len(TWINS[game][0]["hands"]) - 1)]
    one, other = (hint(ada, ada.create(game, seats, position=each)) for each in TWINS[game])
    assert ok(one) == ok(other)


def test_there_is_no_hint_with_another_person_or_out_of_turn(api, ada, bo):
    assert problem(hint(ada, seated([ada, bo]))) == (403, "no_hints")
    match = ada.create("artichokes", ["bot:easy", "me"])
    assert problem(hint(ada, match)) == (409, "not_now")
    assert problem(hint(bo, match)) == (403, "not_seated")
    assert problem(hint(api, match)) == (401, "unauthorized")
    assert problem(hint(ada, ada.create("artichokes", ["me", "open"]))) == (409, "not_now")


def test_a_web_process_only_waits_and_a_worker_thinks_once(service, ada, monkeypatch):
    match, thoughts, think = ada.create("herbalism", GENTLE), [], hints._hint
    monkeypatch.setattr(hints, "_hint", lambda *given: thoughts.append(1) or think(*given))
    with monkeypatch.context() as patch:
        patch.setattr("service.play.offloading.WAIT_SECONDS", 0)
        late = hint(ada, match)
    assert (problem(late), late.headers["retry-after"], thoughts) == ((503, "unavailable"), "1", [])
    assert ok(hint(ada, match)) == ok(hint(ada, match))
    assert thoughts == [1]


def test_a_hint_for_a_prompt_that_has_closed_is_not_worked_out(service, ada):
    marker = Marker(ada.create("herbalism", GENTLE)["id"], "hint", "7-0.000")
    service.run(marker)
    assert service.app.results.get(marker) == b"[]"


def test_hints_are_limited(real_redis):
    service = Service(real_redis, rate_limits=True)
    ada = service.api.player()
    match = ada.create("artichokes", ["me", f"bot:{next(iter(KITS['artichokes'].levels))}"])
    statuses = [hint(ada, match).status_code for _ in range(hints.HINTS.most + 1)]
    assert statuses == [200] * hints.HINTS.most + [429]
