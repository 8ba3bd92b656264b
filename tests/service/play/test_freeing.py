import pytest

from tests.support.api import ok, problem
from tests.support.challenges import challenge, post
from tests.support.service import Service


def free(player, match, seat, **more):
    return post(player, match, "free-seat", {"seat": seat, **more})


def names(view):
    return [each["name"] for each in view["players"]]


@pytest.mark.parametrize(("visibility", "sees"), [("public", 200), ("private", 404)])
def test_whoever_loses_a_seat_cannot_come_back_but_others_can(api, ada, bo, visibility, sees):
    match = ada.create("herbalism", ["me", "open", "open"], visibility=visibility)
    bo.join(match)
    assert names(ok(free(ada, match, 1))) == ["Ada", None, None]
    entry = ada.log(match)[-1]
    assert entry["events"] == [{"type": "left", "seat": 1}]
    assert entry["extra_events"] == [{"type": "unseated", "seat": 1}]
    assert bo.get(f"/matches/{match['id']}").status_code == sees
    assert ok(bo.get("/me/matches"))["matches"] == []
    assert problem(post(bo, match, "join", {"invite": match["invite"]})) == (403, "seat_refused")
    assert api.player("Cy").join(match)["seat"] == 1


def test_a_process_that_only_reads_the_log_knows_who_lost_a_seat(real_redis, ada, bo):
    match = ada.create("herbalism", ["me", "open", "open"], visibility="public")
    bo.join(match)
    ok(free(ada, match, 1))
    other, as_bo = Service(real_redis).http, {"Authorization": f"Bearer {bo.token}"}
    answer = other.post(f"/api/v1/matches/{match['id']}/join", json={}, headers=as_bo)
    assert problem(answer) == (403, "seat_refused")


def test_a_repeated_press_unseats_no_newcomer(api, ada, bo):
    match = ada.create("herbalism", ["me", "open", "open"])
    at = bo.join(match)["seq"]
    assert ok(free(ada, match, 1, at=at))["seq"] == ok(free(ada, match, 1))["seq"] == at + 1
    api.player("Cy").join(match)
    assert names(ok(free(ada, match, 1, at=at))) == ["Ada", "Cy", None]


def test_a_host_who_frees_their_own_seat_can_sit_again(ada):
    match = ada.create("artichokes", ["me", "open"])
    assert ok(free(ada, match, 0))["seat"] is None
    assert ada.join(match)["seat"] == 0


def test_only_a_seat_that_is_taken_at_a_table_that_is_open_can_be_freed(ada, bo):
    assert problem(free(ada, challenge(ada, bo), 1)) == (409, "not_now")
    match = ada.create("artichokes", ["me", "open"])
    assert problem(free(ada, match, 2)) == (422, "invalid_request")
    bo.join(match)
    assert problem(free(ada, match, 1)) == (409, "not_now")


def test_the_record_of_such_a_match_is_sound(service, api, ada, bo):
    match, cy = ada.create("artichokes", ["me", "open", "bot:easy", "open"]), api.player("Cy")
    bo.join(match)
    for seat in (1, 2):
        ok(free(ada, match, seat))
    cy.join(match)
    ok(post(ada, match, "cancel"))
    record = ok(ada.get(f"/matches/{match['id']}/export"))
    assert bo.id not in str(record)
    with service.working():
        assert names(ok(cy.post("/imports", record), 201)) == ["Ada", "Cy", None, None]
        record["entries"][2]["extra_events"][0]["seat"] = 0
        assert problem(cy.post("/imports", record)) == (422, "unsound_record")
