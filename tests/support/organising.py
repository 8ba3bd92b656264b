"""Tournaments through the API."""

from tests.support.api import ok

TERMS = {
    "name": "Club night",
    "game": "artichokes",
    "format": "swiss",
    "table_size": 2,
    "rounds": 2,
}


def announce(organiser, **terms):
    made = ok(organiser.post("/tournaments", TERMS | terms), 201)
    return made | {"path": f"/tournaments/{made['id']}"}


def of_bots(organiser, count, **terms):
    made = announce(organiser, **terms)
    ok(organiser.post(f"{made['path']}/bots", {"level": "easy", "count": count}))
    return made


def look(client, tournament):
    return ok(client.get(tournament["path"]))


def concede(loser, winner, match):
    """The quickest end to a table of two."""
    ok(loser.post(f"/matches/{match}/resign"))
    ok(winner.post(f"/matches/{match}/claim"))
