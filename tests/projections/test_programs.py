import pytest

from service.notices.notice import Notice
from service.notices.wording import words
from tests.support.api import ok, problem
from tests.support.tables import END_TURN, one_move_from_winning, seated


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


def test_a_program_is_marked_wherever_its_name_goes(service, api, ada, hal):
    match = seated([hal, ada], position=one_move_from_winning())
    path = f"/matches/{match['id']}"
    assert ok(hal.post(f"{path}/chat", {"text": "Hello"}), 201)["program"]
    hal.act(match, END_TURN)
    service.work()
    assert ok(ada.get(f"{path}/rematch"))["programs"] == [True, False]
    assert "Hal (program) won at" in api.http.get(f"/m/{match['id']}").text
    assert "Hal (program)" in ada.get("/me/results.csv").text
    assert "[AI]\xa0Hal" in api.http.get(f"/p/{hal.id}").text
    notice = Notice("id", "match_over", ada.view(match), "", "", "", None, [])
    assert "Won by Hal (program)." in words(notice, "en").text
    assert "Hal（程式）" in words(notice, "zh-Hant").text
    assert marks(ok(ada.post("/imports", ok(ada.get(f"{path}/export"))), 201)) == [True, False]


@pytest.mark.parametrize("value", ["yes", 1, None, []])
def test_only_true_or_false_says_whether_a_player_is_a_program(api, value):
    response = api.post("/players", {"name": "Hal", "program": value})
    assert problem(response) == (422, "invalid_request")
    assert response.json()["field"] == "program"
