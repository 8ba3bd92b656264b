"""Seeded matches, played offline, and their records."""

from functools import partial
from hashlib import sha256
from random import Random

import orjson

from bots.catalog import KITS
from bots.contract import Decision
from events import record as records
from events.redaction import ALL, SPECTATOR
from games import commands
from games.commands import Plan
from games.contract import Opening
from games.herbalism.table import TESTS
from projections.history import History
from projections.offline import OfflineMatch
from projections.scripting import plan_of, rehearse
from projections.view import view
from service.store.matches import new_id


def any_plan(number):
    """Each game, seat count and option comes up within a few dozen numbers."""
    random = Random(number)
    if number % 2:
        options = {"target_score": random.randint(1, 3)}
        return Plan("artichokes", ["bot:easy"] * random.randint(2, 4), options)
    chosen = random.sample(TESTS, random.randint(1, 4))
    options = {
        "actions": [test for test in TESTS if test in chosen],
        "predictions": random.random() < 0.5,
        "notebook": random.random() < 0.5,
        "target_score": random.randint(1, 6),
        "tie": random.choice(["shared", "playoff"]),
    }
    return Plan("herbalism", ["bot:easy"] * random.randint(3, 4), options)


def begun(plan, number=0, creator=None):
    return OfflineMatch(plan, sha256(str(number).encode()).hexdigest(), creator)


def play(offline, number=0, until=lambda match: match.ended):
    """Easy bots play every seat."""
    random, readers = Random(number), {}
    while not until(match := offline.match):
        if match.awaits_tally:
            offline.run(commands.tally)
            continue
        seat = min(match.questions)
        seen, actions = offline.history.seen_by(seat), match.game.legal(match.table, seat)
        decision = Decision(seat, seen, actions, random, readers.setdefault(seat, {}))
        offline.act(seat, KITS[match.game_id].bot("easy").choose(decision))
    return offline


def played(number, plan=None):
    return play(begun(plan or any_plan(number), number), number)


def stretched(player, entries):
    """A first round that is so far all handovers, which only the service limits."""
    offline = begun(Plan("artichokes", ["me", "bot:easy"]), creator=player)
    while len(offline.entries) < entries:
        on = not offline.match.sitters[0].answer_for_me
        offline.run(partial(commands.set_answer_for_me, seat=0, on=on))
    return offline


def record_of(offline, names=None):
    names = names or [None] * len(offline.match.sitters)
    return orjson.loads(orjson.dumps(records.write(offline.match, names, offline.entries)))


def store(app, offline):
    """Put an offline match on a service, and give what the test client takes for a match."""
    id, last = new_id(), None
    for entry in offline.entries:
        assert app.log.append(id, last, [entry], {})
        last = entry
    app.directory.update(app.matches.load(id))
    return {"id": id}


def differing_views(app, first, second):
    """The entries after which some viewer sees two matches differently."""
    relabelled = dict.fromkeys(("id", "visibility", "rated", "origin"))

    def seen(history, viewer):
        shown = view(history, viewer) | relabelled
        return shown | {"prompt": shown["prompt"] and shown["prompt"] | {"id": None}}

    one, other = History(first), History(second)
    for ours, theirs in zip(app.log.read(first), app.log.read(second), strict=True):
        one.add(ours)
        other.add(theirs)
        viewers = (ALL, SPECTATOR, *range(len(one.match.sitters)))
        if any(seen(one, viewer) != seen(other, viewer) for viewer in viewers):
            yield ours.seq


def redealt(history, seat, random):
    """The table of a first round, with all cards up, after a fresh deal for that seat."""
    plan = plan_of(history, Opening())
    fresh = KITS[plan.game].forks.redeal(history, seat, plan, random)
    return fresh and rehearse(fresh).match.table.shown()


def turn_starts(offline):
    return [e.seq for e in offline.entries if any(x["type"] == "turn_began" for x in e.events)]
