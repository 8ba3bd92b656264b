"""Any round, written down as a script and played again, is the same round to every viewer."""

from itertools import islice, takewhile
from random import Random

import pytest

from bots.catalog import KITS
from events.redaction import ALL
from games.contract import Opening
from projections.scripting import looks_alike, plan_of, rehearse
from tests.conformance.play import every_table, random_play

ENTRIES, EVERY = 90, 4


def moments(table, number):
    scenes = islice(random_play(table, number, undos=True), ENTRIES)
    first_round = takewhile(lambda scene: scene.match.round == 1, scenes)
    return islice(first_round, number, None, EVERY)


@every_table
def test_a_script_plays_out_as_its_round_did(table):
    for scene in moments(table, 0):
        plan = plan_of(scene.history, Opening())
        assert looks_alike(plan, scene.history, ALL)
        assert rehearse(plan).match.table.shown() == scene.table()


@every_table
def test_a_fresh_deal_shows_its_seat_the_same_round_and_changes_the_rest(table):
    forks = KITS[table[0]].forks
    if not (forks and forks.redeal):
        pytest.skip("this game has no fresh deals")
    changed, random = 0, Random(0)
    for scene in moments(table, 1):
        seat = random.randrange(table[1])
        fresh = forks.redeal(scene.history, seat, plan_of(scene.history, Opening()), random)
        assert looks_alike(fresh, scene.history, seat)
        changed += not looks_alike(fresh, scene.history, ALL)
    assert changed
