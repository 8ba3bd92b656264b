import pytest

from tests.support.api import ok, problem


@pytest.fixture
def cy(api):
    return api.player("Cy")


def challenge(challenger, *players, more_seats=(), **more):
    seats = ["me", *(f"player:{player.id}" for player in players), *more_seats]
    return challenger.create("artichokes", seats, **more)


def post(player, match, verb, body=None):
    return player.post(f"/matches/{match['id']}/{verb}", body)


def awaiting(player):
    return [match["id"] for match in ok(player.get("/me/challenges"))["matches"]]


def states(view):
    return [sitter.get("challenge") for sitter in view["players"]]


@pytest.mark.parametrize("visibility", ["public", "unlisted", "private"])
def test_a_challenge_is_accepted_with_no_invite(ada, bo, visibility):
    match = challenge(ada, bo, visibility=visibility)
    assert (awaiting(bo), awaiting(ada), states(bo.view(match))) == (
        [match["id"]],
        [],
        [None, "kept"],
    )
    view = ok(post(bo, match, "join"))
    assert (view["status"], view["seat"], states(view)) == ("playing", 1, [None, None])
    assert awaiting(bo) == []


def test_a_decline_closes_a_table_of_two_and_may_be_sent_again(ada, bo):
    match = challenge(ada, bo, visibility="private")
    view = ok(post(bo, match, "decline"))
    assert (view["status"], states(view), awaiting(bo)) == ("abandoned", [None, "declined"], [])
    assert ok(post(bo, match, "decline")) == view
    assert problem(post(bo, match, "join")) == (404, "not_found")
