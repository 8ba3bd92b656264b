from collections import Counter
from random import Random

import pytest

from events.redaction import ALL
from games.commands import Plan
from projections.history import History
from tests.games.artichokes import helpers as a
from tests.support.given import Scene
from tests.support.records import played, redealt, turn_starts


def redeals(scene, seat):
    return [redealt(scene.history, seat, Random(n)) for n in range(60)]


def test_a_fresh_deal_keeps_a_card_seen_to_go_on_a_deck():
    position = a.position(
        [[a.PEPPER], [a.A, a.A]],
        decks=[[a.A, a.A, a.A, a.A, a.A, a.ONION], [a.A, a.LEEK]],
        discards=[[a.CARROT], []],
    )
    scene = Scene.of("artichokes", 2, position).when(0, a.play(a.PEPPER, pick=a.CARROT), a.END_TURN)
    deals = redeals(scene, 1)
    assert all({a.CARROT, a.A} <= set(deal["hands"][0]) for deal in deals)
    assert len({tuple(deal["decks"][0]) for deal in deals}) > 1


def test_a_fresh_deal_never_gives_a_rival_the_clean_hand_that_it_did_not_draw(monkeypatch):
    position = a.position([[], [a.LEEK]], decks=[[a.A, *[a.ONION] * 6, *[a.CORN] * 6], []])
    scene = Scene.of("artichokes", 2, position).when(0, a.END_TURN)
    assert all(a.A in deal["hands"][0] for deal in redeals(scene, 1))
    monkeypatch.setattr("bots.artichokes.trail.TRIES", 1)
    assert None in redeals(scene, 1)


def test_a_fresh_deal_leaves_at_the_bottom_what_rhubarb_buried():
    position = a.position(
        [[a.RHUBARB, a.A], [a.A]],
        garden=[a.BEET, a.CORN],
        garden_deck=[a.POTATO, a.ONION, a.PEAS] * 2 + [a.LEEK, a.CARROT, a.PEPPER],
    )
    scene = Scene.of("artichokes", 2, position, rhubarb=True)
    scene.when(0, a.play(a.RHUBARB), a.harvest(a.ONION), a.END_TURN)
    bottoms = {tuple(deal["garden_deck"][-2:]) for deal in redeals(scene, 1)}
    assert bottoms == {(a.BEET, a.CORN), (a.CORN, a.BEET)}


@pytest.mark.parametrize("options", [{}, {"rhubarb": True}], ids=str)
@pytest.mark.parametrize("seats", [2, 4])
def test_a_fresh_deal_keeps_who_owns_what_as_far_as_it_was_known(seats, options):
    offline, history = played(5, Plan("artichokes", ["bot:easy"] * seats, options)), History("")
    starts, secret_pass, changed = turn_starts(offline), False, 0

    def owned(table, seat):
        return Counter(table["hands"][seat] + table["decks"][seat])

    for entry in offline.entries:
        history.add(entry)
        secret_pass |= seats > 2 and any(e["type"] == "pass_asked" for e in entry.events)
        if entry.seq in starts:
            true, deal = history.known_to(ALL).table.shown(), redealt(history, 0, Random(0))
            for seat in [0] if secret_pass else range(seats):
                assert owned(deal, seat) == owned(true, seat)
            assert sorted(deal["garden_deck"]) == sorted(true["garden_deck"])
            changed += deal["decks"] != true["decks"]
    assert changed
