import pytest

from service.api.feed import topics
from tests.support.api import ok, problem
from tests.support.challenges import awaiting, block, challenge, plan, post, states
from tests.support.tables import END_TURN, one_move_from_winning, seated


@pytest.fixture
def cy(api):
    return api.player("Cy")


def names(player, path):
    return [each["name"] for each in ok(player.get(path))["players"]]


def test_a_blocked_challenger_is_refused_as_if_nobody_could_challenge(ada, bo):
    block(ada, bo)
    refused = bo.post("/matches", plan(ada))
    assert problem(refused) == (403, "no_challenges")
    assert problem(ada.post("/matches", plan(bo))) == (403, "blocked")
    block(ada, bo, "DELETE")
    challenge(bo, ada)
    ok(ada.request("PUT", "/me/challengers", {"allowed": "nobody"}))
    assert bo.post("/matches", plan(ada)).json() == refused.json()


def test_the_two_share_no_table_even_with_the_invite(ada, bo, cy):
    block(ada, bo)
    hosted = ada.create("artichokes", ["open", "open"], visibility="public")
    visited, theirs = (each.create("artichokes", ["me", "open", "open"]) for each in (cy, bo))
    ada.join(visited)
    for player, match in ((bo, hosted), (bo, visited), (ada, theirs)):
        refused = post(player, match, "join", {"invite": match["invite"]})
        assert problem(refused) == (403, "seat_refused")
        assert "block" not in refused.text


def test_a_block_ends_their_challenges_and_unseats_them_from_a_waiting_table(ada, bo):
    received, sent = challenge(bo, ada), challenge(ada, bo)
    waiting, playing = ada.create("artichokes", ["me", "open", "open"]), seated([ada, bo])
    bo.join(waiting)
    block(ada, bo)
    block(ada, bo)
    assert (awaiting(ada), awaiting(bo)) == ([], [])
    assert [states(ada.view(match))[1] for match in (received, sent)] == ["declined", "withdrawn"]
    assert [bo.view(match)["seat"] for match in (waiting, playing)] == [None, 1]


def test_the_blocker_alone_is_spared_their_chat(service, ada, bo, cy):
    def heard(player):
        return [each["text"] for each in ok(player.get(f"/matches/{match['id']}/chat"))["messages"]]

    match = seated([ada, bo, cy])
    block(ada, bo)
    for player, text in ((ada, "a"), (bo, "b")):
        ok(post(player, match, "chat", {"text": text}), 201)
    assert [heard(each) for each in (ada, bo, cy)] == [["a"], ["a", "b"], ["a", "b"]]
    assert list(topics.read(service.app, match["id"]).without({bo.id}).messages) == [1]


def test_there_is_no_rematch_even_if_it_was_offered(service, ada, bo):
    match = seated([ada, bo], position=one_move_from_winning())
    ada.act(match, END_TURN)
    service.work()
    ok(post(bo, match, "rematch"))
    block(ada, bo)
    assert ok(ada.get("/me/rematches"))["rematches"] == []
    assert [problem(post(each, match, "rematch")) for each in (ada, bo)] == [(409, "not_now")] * 2


def test_rivals_are_those_one_has_played_and_not_blocked(api, ada, bo, cy):
    seated([ada, bo, cy])
    api.player().join(ada.create("artichokes", ["me", "open", "open"]))
    assert names(ada, "/me/rivals") == ["Bo", "Cy"]
    block(ada, bo)
    assert (names(ada, "/me/rivals"), names(ada, "/me/blocks")) == (["Cy"], ["Bo"])
    assert (names(bo, "/me/rivals"), names(bo, "/me/blocks")) == (["Ada", "Cy"], [])


def test_only_a_seat_is_shown_the_ids_of_a_tables_people(api, ada, bo, cy):
    path = f"/m/{seated([ada, bo], visibility='public')['id']}/players"
    pages = [each.http.get(path, headers=each.headers).text for each in (ada, cy, api)]
    assert [bo.id in page for page in pages] == [True, False, False]


@pytest.mark.parametrize("id", ["0" * 16, "a:b", "é"])
def test_only_a_player_can_be_blocked(ada, id):
    assert problem(ada.request("PUT", f"/me/blocks/{id}")) == (404, "not_found")


def test_deleting_ones_data_removes_blocks_in_both_directions(service, ada, bo, cy):
    block(ada, bo)
    block(cy, ada)
    ok(ada.request("PUT", "/me/challengers", {"allowed": "nobody"}))
    assert ada.request("DELETE", "/me").status_code == 204
    assert service.app.redis.keys("*block*") + service.app.redis.keys(f"*{ada.id}*") == []
