"""The short way gives the same answers as the long one, which any Accept-Language takes."""

import pytest
from flask import request_started

from tests.support.tables import END_TURN, seated

LONG_WAY = {"Accept-Language": "en"}


def test_a_plain_move_and_view_do_not_reach_flask(service, ada, bo):
    match, reached = seated([ada, bo]), []
    with request_started.connected_to(lambda app: reached.append(app), service.flask):
        ada.act(match)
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
def test_both_ways_answer_alike(api, ada, bo, body):
    match = seated([ada, bo], visibility="private")
    path, move = f"/matches/{match['id']}", body(ada.view(match)["prompt"])
    for player in (ada, bo, api.player(), api):
        for request in (("POST", f"{path}/actions", move), ("GET", path, None)):
            short, long = player.request(*request), player.request(*request, headers=LONG_WAY)
            assert (short.status_code, short.text) == (long.status_code, long.text)
            assert short.headers == long.headers
