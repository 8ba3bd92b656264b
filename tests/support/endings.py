"""The quickest ways to the end of a rated match."""

from games.herbalism.table import pair_of
from projections.history import replay
from tests.support.api import eventually, ok

GUESSES = ("cure", "answer", "follow")


def seat(people, game="herbalism", bots=(), **more):
    """A match that one round decides, with these people in order and then these bots."""
    seats = ["me", *["open"] * (len(people) - 1), *bots]
    match = people[0].create(game, seats, **{"options": {"target_score": 1}} | more)
    for person in people[1:]:
        person.join(match)
    return match


def cure(log, match, people, winner):
    """End a round of Herbalism: the winner, who has peeked, cures. None is a seat left alone."""
    first = winner.view(match)["round"]
    while (view := winner.view(match))["waiting_for"] and view["round"] == first:
        if not (person := people[view["waiting_for"][0]]):
            eventually(lambda: winner.view(match)["seq"] > view["seq"])
            continue
        prompt = person.view(match)["prompt"]
        right = {"type": "cure", "pair": pair_of(replay(log, match["id"]).match.table.cure)}
        idle = next(action for action in prompt["actions"] if action["type"] not in GUESSES)
        wins = person is winner and right in prompt["actions"]
        ok(person.answer(match, prompt["id"], right if wins else idle))


def won(service, people, winner, **more):
    match = seat(people, **more)
    cure(service.app.log, match, people, winner)
    service.work()
    return match


def resigned(service, match, people):
    for person in people:
        ok(person.post(f"/matches/{match['id']}/resign"))
    service.work()
    return match


def rated(service, winner, loser, **more):
    """A match of Artichokes in which both have moved, and which the loser then gave up."""
    match = seat([winner, loser], "artichokes", options={}, **more)
    for person in (winner, loser):
        while prompt := person.view(match)["prompt"]:
            ends = [action for action in prompt["actions"] if action["type"] == "end_turn"]
            ok(person.answer(match, prompt["id"], (ends or prompt["actions"])[0]))
    ok(loser.post(f"/matches/{match['id']}/resign"))
    ok(winner.post(f"/matches/{match['id']}/claim"))
    service.work()
    return match
