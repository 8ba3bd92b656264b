from itertools import islice
from random import Random

from bots.contract import Decision
from bots.lookahead import World, sample_worlds

PLAYOUTS = 40  # for each halving of the actions


class MonteCarlo:
    """Plays either game: tries each action in sampled worlds, and drops the worse half in turn."""

    def choose(self, decision: Decision) -> dict:
        worlds = sample_worlds(decision)
        totals = dict.fromkeys(range(len(decision.actions)), 0.0)
        while len(totals) > 1:
            for world in islice(worlds, max(1, PLAYOUTS // len(totals))):
                for number in totals:
                    action = decision.actions[number]
                    totals[number] += play_out(world.copy(), action, decision.random)
            better = sorted(totals, key=totals.__getitem__, reverse=True)[: (len(totals) + 1) // 2]
            totals = {number: totals[number] for number in better}
        return decision.actions[next(iter(totals))]


def play_out(world: World, action: dict, random: Random) -> float:
    """How far the seat is above the average, after that action and then random play."""
    seat = world.seat
    world.step(action)
    # A whole round of Artichokes is mostly luck, so it is judged at the end of the turn.
    while not world.over and action["type"] != "end_turn":
        actions = world.actions()
        action = random.choice([each for each in actions if each["type"] != "end_turn"] or actions)
        world.step(action)
    scores = world.scores() if world.over else cleanness(world.table)
    return scores[seat] - sum(scores) / len(scores)


def cleanness(table: dict) -> list[float]:
    piles = zip(table["hands"], table["decks"], table["discards"], strict=True)
    return [-0.1 * (hand + deck + discards).count("artichoke") for hand, deck, discards in piles]
