"""Dealing again all that one seat could not know, and nothing that it did."""

from copy import deepcopy
from random import Random

from bots.artichokes.trail import Trail
from events.redaction import ALL
from games.artichokes.table import GARDEN_DECK, deck
from games.commands import Plan
from games.contract import Seat
from games.piles import hand
from games.script import draws_for
from projections.history import History


def redeal(history: History, seat: Seat, plan: Plan, random: Random) -> Plan | None:
    trail = Trail()
    for true, seen in zip(history.seen_by(ALL), history.seen_by(seat), strict=True):
        if true["seq"] >= history.last.base:
            trail.read(true, seen)
    faces = trail.other_faces(random)
    if faces is None:
        return None

    def shuffles(move: int) -> list[int]:
        orders = map(faces.of, trail.shuffles.get(move, ()))
        return [draw for order in orders for draw in draws_for(order)]

    plan, seats = deepcopy(plan), range(len(plan.seats))
    assert plan.script
    dealt = {place: faces.of(group) for place, group in trail.dealt.items()}
    if plan.position:
        plan.position.update(
            garden_deck=dealt[GARDEN_DECK],
            hands=[dealt[hand(each)] for each in seats],
            decks=[dealt[deck(each)] for each in seats],
        )
    else:
        plan.script["deal"] = draws_for(dealt[GARDEN_DECK]) + shuffles(0)
    passes = trail.passes()
    for move, step in enumerate(plan.script["moves"], 1):
        picks = [sorted(faces.of(held)).index(card) for held, card in trail.beets.get(move, ())]
        step["draws"] = shuffles(move) + picks
        if move in passes:
            step["action"]["cards"] = sorted(faces.of(passes[move]))
    return plan
