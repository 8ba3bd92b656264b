import json
from copy import copy
from itertools import product

import pytest
from redis import Redis

from events.outbox import Marker
from service.play import moves
from service.validation.problems import Problem
from tests.support.api import Client, ok, problem
from tests.support.processes import redis_server
from tests.support.service import Service
from tests.support.tables import END_TURN, A, garden, one_move_from_winning, seated

EGGPLANT = garden([["eggplant", A, A, "corn", "leek"], [A, A, "beet"], [A, A, "peas"]])
PAGE = {"X-Potager-Page": "1"}


def in_browser(player, headers=PAGE):
    browser = Client(copy(player.http))
    browser.http.headers = headers | {"Cookie": f"potager={player.token}"}
    return browser


@pytest.fixture
def match(ada, bo):
    return seated([ada, bo])


def test_a_move_is_answered_with_the_view_after_it(ada, match):
    before = ada.view(match)
    after = ada.act(match)
    assert (after["seq"], after["table"]["phase"]) == (before["seq"] + 1, "play")
    assert after == ada.view(match)


def test_a_client_may_ask_for_the_seq_alone_also_when_it_repeats_or_is_refused(ada, match):
    before, minimal = ada.view(match), {"Prefer": "return=minimal"}
    path, (first, other, *_) = f"/matches/{match['id']}/actions", before["prompt"]["actions"]
    move = {"prompt": before["prompt"]["id"], "action": first}
    for _ in range(2):
        answer = ada.post(path, move, headers=minimal)
        assert (answer.status_code, answer.content) == (204, b"")
        assert int(answer.headers["X-Potager-Seq"]) == ada.view(match)["seq"] == before["seq"] + 1
    refused = ada.post(path, move | {"action": other}, headers=minimal)
    assert problem(refused) == (409, "stale_prompt")


def test_the_same_move_again_adds_no_entry_however_much_later(service, ada, bo):
    match = seated([ada, bo], position=one_move_from_winning())
    prompt = ada.view(match)["prompt"]["id"]
    first = ok(ada.answer(match, prompt, END_TURN))
    assert ok(ada.answer(match, prompt, END_TURN)) == first
    service.work(ahead=3600)
    assert ok(ada.answer(match, prompt, END_TURN))["seq"] == first["seq"] + 1
    assert [entry["seat"] for entry in ada.log(match)] == [None, None, 0, None]


def test_a_closed_prompt_takes_no_other_action(ada, match):
    prompt = ada.view(match)["prompt"]
    ok(ada.answer(match, prompt["id"], prompt["actions"][0]))
    for action in (prompt["actions"][1], END_TURN):
        assert problem(ada.answer(match, prompt["id"], action)) == (409, "stale_prompt")


@pytest.mark.parametrize("made_up", ["", "x", "{id}.1.0", "{id}.99.0", "{id}.².0", "{id}.02.0"])
def test_an_unknown_prompt_is_stale(ada, match, made_up):
    action = ada.view(match)["prompt"]["actions"][0]
    ada.act(match, action)
    assert problem(ada.answer(match, made_up.format(**match), action)) == (409, "stale_prompt")


def test_a_prompt_belongs_to_one_seat_of_one_match(ada, bo, match):
    prompt = ada.view(match)["prompt"]
    for player, where in ((bo, match), (ada, seated([ada, bo]))):
        response = player.answer(where, prompt["id"], prompt["actions"][0])
        assert problem(response) == (409, "stale_prompt")


def test_an_illegal_action_names_its_rule_and_changes_nothing(ada, match):
    before = ada.view(match)
    response = ada.answer(match, before["prompt"]["id"], END_TURN)
    assert problem(response) == (422, "illegal_action")
    assert response.json()["detail"] == "Harvest a card from the garden first."
    assert ada.view(match) == before


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ({}, "action.type"),
        ({"type": ["play"]}, "action.type"),
        ({"type": "cure", "pair": "same"}, "action.type"),
        ({"type": "harvest"}, "action.card"),
        ({"type": "end_turn", "seat": 1}, "action.seat"),
        ({"type": "play", "card": "onion", "target": True}, "action.target"),
        ({"type": "leek", "take": 1}, "action.take"),
        ("end_turn", "action"),
    ],
)
def test_a_malformed_action_names_its_field(ada, match, action, field):
    response = ada.answer(match, ada.view(match)["prompt"]["id"], action)
    assert (*problem(response), response.json()["field"]) == (422, "invalid_request", field)


def test_a_move_needs_a_token_and_a_seat(api, match):
    assert problem(api.answer(match, "", END_TURN)) == (401, "unauthorized")
    assert problem(api.player().answer(match, "", END_TURN)) == (403, "not_seated")


def test_every_move_goes_through_the_one_use_case(ada, match, monkeypatch):
    def refuse(*_):
        raise Problem(418, "intercepted", "No.")

    monkeypatch.setattr(moves, "act", refuse)
    prompt = ada.view(match)["prompt"]
    move = {"prompt": prompt["id"], "action": prompt["actions"][0]}
    for player, params in product((ada, in_browser(ada)), (None, {"any": "query"})):
        response = player.post(f"/matches/{match['id']}/actions", move, params=params)
        assert problem(response) == (418, "intercepted")


@pytest.mark.parametrize("params", [None, {"any": "query"}])
def test_an_action_nested_too_deep_gets_one_answer(ada, match, params):
    action = {"type": "end_turn", "more": json.loads("[" * 20 + "]" * 20)}
    move = {"prompt": ada.view(match)["prompt"]["id"], "action": action}
    response = ada.post(f"/matches/{match['id']}/actions", move, params=params)
    assert problem(response) == (400, "invalid_request")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (PAGE, 200),
        ({}, 401),
        (PAGE | {"Sec-Fetch-Site": "cross-site"}, 401),
        (PAGE | {"Authorization": "Bearer"}, 401),
    ],
)
def test_a_cookie_moves_only_from_our_own_page(ada, match, headers, status):
    prompt = ada.view(match)["prompt"]
    response = in_browser(ada, headers).answer(match, prompt["id"], prompt["actions"][0])
    assert response.status_code == status


def test_a_forged_token_or_one_that_another_process_has_signed_out_cannot_move(
    service, ada, bo, match
):
    before, elsewhere = ada.view(match), Service(service.app.redis).app.players
    elsewhere.revoke(*elsewhere.authenticate(ada.token))
    for player in (ada, Client(ada.http, f"{ada.id}.forged")):
        refused = player.answer(match, before["prompt"]["id"], before["prompt"]["actions"][0])
        assert problem(refused) == (401, "unauthorized")
    assert bo.view(match)["seq"] == before["seq"]


def test_a_prompt_stays_open_while_others_answer_theirs(api, ada, bo):
    players = [ada, bo, api.player("Cy")]
    match = seated(players, position=EGGPLANT)
    ada.act(match, {"type": "play", "card": "eggplant"})
    prompts = [player.view(match)["prompt"] for player in players]
    for seat in (2, 0, 1):
        ok(players[seat].answer(match, prompts[seat]["id"], prompts[seat]["actions"][0]))
    assert ada.view(match)["waiting_for"] == [0]


def test_a_pass_is_the_same_move_in_either_order(api, ada, bo):
    match = seated([ada, bo, api.player("Cy")], position=EGGPLANT)
    prompt = ada.act(match, {"type": "play", "card": "eggplant"})["prompt"]["id"]
    seqs = {
        ok(ada.answer(match, prompt, {"type": "pass_cards", "cards": cards}))["seq"]
        for cards in (["leek", "corn"], ["corn", "leek"])
    }
    assert len(seqs) == 1


def test_a_process_whose_cache_is_behind_still_takes_a_move(service, ada, match):
    elsewhere = Client(Service(service.app.redis).http, ada.token)
    ada.act(match)
    elsewhere.act(match, END_TURN)
    assert ada.view(match) == elsewhere.view(match)


def test_a_process_whose_cache_is_behind_refuses_as_the_match_now_stands(service, ada, match):
    prompt = ada.view(match)["prompt"]
    elsewhere = Client(Service(service.app.redis).http, ada.token)
    elsewhere.act(match)
    assert problem(ada.answer(match, prompt["id"], END_TURN)) == (409, "stale_prompt")


def test_a_process_whose_cache_is_ahead_of_a_restored_log_starts_again(service, ada, match):
    redis = service.app.redis
    backup = {key: redis.dump(key) for key in redis.scan_iter()}
    before = ada.view(match)
    ada.act(match)
    for key, value in backup.items():
        redis.restore(key, 0, value, replace=True)
    assert ada.view(match) == before


def test_the_round_ends_in_one_entry_and_is_tallied_in_the_next(service, ada, bo):
    match = seated([ada, bo], position=one_move_from_winning(), options={"target_score": 2})
    ended = ada.act(match, END_TURN)
    assert (ended["waiting_for"], ended["scores"], ended["round"]) == ([], [0, 0], 1)
    service.work()
    dealt = ada.view(match)
    assert (dealt["seq"], dealt["scores"], dealt["round"]) == (ended["seq"] + 1, [1, 0], 2)


def test_two_tallies_at_once_score_once(service, ada, bo, monkeypatch):
    match = seated([ada, bo], position=one_move_from_winning(), options={"target_score": 3})
    ada.act(match, END_TURN)
    marker, append = Marker(match["id"], "tally"), service.app.log.append

    def after_a_rival(*entry):
        Service(service.app.redis).run(marker)
        return append(*entry)

    monkeypatch.setattr(service.app.log, "append", after_a_rival)
    service.run(marker)
    service.run(marker)
    assert (ada.view(match)["scores"], ada.view(match)["seq"]) == ([1, 0], 4)


def test_a_store_that_cannot_write_or_be_reached_gives_503():
    with redis_server() as url, Redis.from_url(url) as redis:
        ada = Service(redis).api.player()
        match = ada.create("artichokes", ["me", "bot:easy"])
        move = match["prompt"]["id"], match["prompt"]["actions"][0]
        redis.config_set("maxmemory", 1)
        refused = ada.answer(match, *move)
        assert ada.view(match)["seq"] == match["seq"]
        redis.shutdown(nosave=True)
        for response in (refused, ada.answer(match, *move)):
            assert problem(response) == (503, "unavailable")
            assert response.headers["Retry-After"] == "1"
