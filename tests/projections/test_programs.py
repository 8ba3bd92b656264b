import pytest

from tests.support.api import ok, problem
from tests.support.tables import seated


@pytest.fixture
def hal(api):
    return api.player("Hal", program=True)


def marks(match):
    return [player["program"] for player in match["players"]]


def test_views_and_lists_say_who_is_a_program(service, api, ada, hal):
    match = seated([ada, hal], visibility="public")
    assert marks(api.view(match)) == [False, True]
    assert marks(ok(api.get("/matches"))["matches"][0]) == [False, True]
    assert marks(ok(ada.get("/me/matches"))["matches"][0]) == [False, True]
    assert marks(hal.create("herbalism", ["me", "open", "bot:easy"])) == [True, False, False]
    assert service.app.players.programs([ada.id, hal.id, None]) == {hal.id}


def test_a_program_is_one_for_good(api, ada, hal):
    match = seated([ada, hal])
    hal.request("PATCH", "/me", {"name": "Hal", "program": False})
    assert ok(hal.get("/me"))["program"]
    assert ok(api.get(f"/players/{hal.id}"))["program"]
    assert not ok(ada.get("/me"))["program"]
    assert hal.request("DELETE", "/me").is_success
    assert marks(ada.view(match)) == [False, True]


@pytest.mark.parametrize("value", ["yes", 1, None, []])
def test_only_true_or_false_says_whether_a_player_is_a_program(api, value):
    response = api.post("/players", {"name": "Hal", "program": value})
    assert problem(response) == (422, "invalid_request")
    assert response.json()["field"] == "program"
