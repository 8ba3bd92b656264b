"""The short way gives the same answers as the long one, which any query takes."""

import httpx
import pytest
from flask import request_started

from tests.support.api import Client, problem
from tests.support.service import Service
from tests.support.tables import END_TURN, seated

LONG_WAY = {"the": "long way"}
PAGE = {"X-Potager-Page": "1", "Accept-Language": "zh-TW", "Accept-Encoding": "gzip"}


def in_browser(player, headers=PAGE):
    browser = Client(httpx.Client(transport=player.http._transport, base_url=player.http.base_url))
    browser.http.headers.update(headers | {"Cookie": f"potager={player.token}"})
    return browser


def test_a_plain_move_and_view_do_not_reach_flask(service, ada, bo):
    match, reached = seated([ada, bo]), []
    with request_started.connected_to(lambda app: reached.append(app), service.flask):
        ada.act(match)
        in_browser(ada).act(match)
        service.api.view(match)
        assert reached == []
        ada.view(match, at=1)
        assert reached


@pytest.mark.parametrize(
    "body",
    [
        lambda prompt: {"prompt": prompt["id"], "action": prompt["actions"][0]},
        lambda prompt: {"prompt": prompt["id"], "action": END_TURN},
        lambda prompt: {"prompt": prompt["id"], "action": {"type": "dance"}},
        lambda prompt: {"prompt": prompt["id"], "action": prompt["actions"][0], "more": 1},
        lambda prompt: {"prompt": "old", "action": END_TURN},
        lambda prompt: {"prompt": "x" * 201, "action": END_TURN},
        lambda prompt: [prompt["id"]],
    ],
)
@pytest.mark.parametrize(
    "through",
    [
        lambda player: player,
        in_browser,
        lambda player: in_browser(player, PAGE | {"Sec-Fetch-Site": "cross-site"}),
        lambda player: in_browser(player, PAGE | {"Authorization": "Bearer"}),
        lambda player: in_browser(player, {}),
    ],
)
def test_both_ways_answer_alike(api, ada, bo, body, through):
    match = seated([ada, bo], visibility="private")
    path, move = f"/matches/{match['id']}", body(ada.view(match)["prompt"])
    for player in map(through, (ada, bo, api.player(), api)):
        for request in (("POST", f"{path}/actions", move), ("GET", path, None)):
            short, long = player.request(*request), player.request(*request, params=LONG_WAY)
            assert (short.status_code, short.text) == (long.status_code, long.text)
            assert short.headers == long.headers


def test_a_move_takes_one_round_trip(real_redis, service, ada, bo):
    service.app.players.remember_names(True)
    match = seated([ada, bo])
    prompt = ada.act(match)["prompt"]
    before = real_redis.info("stats")["total_reads_processed"]
    assert ada.answer(match, prompt["id"], END_TURN).status_code == 200
    assert real_redis.info("stats")["total_reads_processed"] - before == 2  # with this INFO


def test_a_device_that_another_process_has_signed_out_cannot_move(real_redis, ada, bo):
    match = seated([ada, bo])
    before = ada.view(match)
    elsewhere = Service(real_redis).app.players
    elsewhere.revoke(*elsewhere.authenticate(ada.token))
    refused = ada.answer(match, before["prompt"]["id"], before["prompt"]["actions"][0])
    assert problem(refused) == (401, "unauthorized")
    assert bo.view(match)["seq"] == before["seq"]


def test_nothing_is_decided_for_a_forged_token(api, ada, bo, monkeypatch):
    match, drafted = seated([ada, bo]), []
    prompt, forger = ada.view(match)["prompt"], Client(api.http, f"{ada.id}.forged")
    monkeypatch.setattr("service.moves.draft_move", lambda *move: drafted.append(move))
    assert problem(forger.answer(match, prompt["id"], prompt["actions"][0]))[0] == 401
    assert drafted == []
