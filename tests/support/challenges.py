"""Making and answering challenges."""

from tests.support.api import ok


def plan(*players, more_seats=(), **more):
    seats = ["me", *(f"player:{player.id}" for player in players), *more_seats]
    return {"game": "artichokes", "seats": seats, **more}


def challenge(challenger, *players, **more):
    return ok(challenger.post("/matches", plan(*players, **more)), 201)


def post(player, match, route, body=None):
    return player.post(f"/matches/{match['id']}/{route}", body)


def awaiting(player):
    return [match["id"] for match in ok(player.get("/me/challenges"))["matches"]]


def states(view):
    return [sitter.get("challenge") for sitter in view["players"]]


def block(player, other, method="PUT"):
    assert player.request(method, f"/me/blocks/{other.id}").status_code == 204
