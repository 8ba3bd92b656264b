from collections import Counter
from itertools import combinations, islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.herbalism import minds
from bots.herbalism.deals import Deals
from bots.herbalism.hands import cards_of, number
from bots.herbalism.minds import Minds
from bots.herbalism.tells import Tells
from bots.offline import Practice
from events.drafting import draft_move
from events.redaction import SPECTATOR, redact
from games.herbalism.table import COLOURS, DECK, TESTS


def read(kind, practice, seat):
    return kind(seat).catch_up(practice.history.seen_by(SPECTATOR if seat is None else seat))


def spread(deals):
    chances = Counter()
    for deal, weight in zip(deals.piles.T.tolist(), deals.weights, strict=True):
        chances[tuple(deal)] += weight
    return +chances


def deal_of(table):
    return tuple(map(number, (*table.hands, table.cure)))


def mostly_a_test(actions, random):
    quiet = [a for a in actions if a["type"] not in ("cure", "answer", "follow")]
    return random.choice(quiet if quiet and random.random() < 0.85 else actions)


def test_before_any_card_is_seen_the_odds_are_those_of_the_91_cures():
    odds = read(Deals, Practice("herbalism", 4, "fresh"), None).odds()
    assert odds * 91 == pytest.approx([6, 8, 10, 12, 15, 20, 20])


@pytest.mark.parametrize(("sizes", "right"), [((4, 4, 4, 2), 0.2477), ((3, 3, 3, 3, 2), 0.2377)])
def test_the_best_guess_from_the_opening_hand_is_right_about_one_time_in_four(sizes, right):
    deals = Minds(None)
    deals.deal(sizes)
    best = deals.beliefs(0).max(axis=1)[deals.views[0]]
    assert deals.weights @ best == pytest.approx(right, abs=5e-5)


@settings(max_examples=25)
@given(
    seats=st.integers(3, 4),
    tests=st.lists(st.sampled_from(TESTS), min_size=1, unique=True),
    seed=st.integers(),
)
def test_the_true_deal_is_never_ruled_out(seats, tests, seed):
    options = {"actions": tests, "predictions": seed % 2 == 1}
    practice, random = Practice("herbalism", seats, str(seed), options), Random(seed)
    readers = [Deals(None), Tells(0), *map(Deals, range(seats))]
    for decision in islice(practice.decisions(), 30):
        practice.act(decision.seat, mostly_a_test(decision.actions, random))
        for reader in readers:
            reader.catch_up(
                practice.history.seen_by(SPECTATOR if reader.seat is None else reader.seat)
            )
            true = (deal_of(practice.match.table) == reader.piles.T).all(axis=1)
            assert reader.weights[true].sum() > 0


@pytest.mark.parametrize("most_worlds", [minds.MOST_WORLDS, 10])
def test_reading_rivals_shifts_the_odds_and_rules_out_nothing(most_worlds, monkeypatch):
    monkeypatch.setattr(minds, "MOST_WORLDS", most_worlds)
    practice, random = Practice("herbalism", 4, "reading", {"actions": list(TESTS)}), Random(3)
    for decision in islice(practice.decisions(), 9):
        practice.act(decision.seat, mostly_a_test(decision.actions, random))
    plain, shrewd = (spread(read(kind, practice, 0)) for kind in (Deals, Tells))
    assert plain.keys() == shrewd.keys()
    assert plain != pytest.approx(shrewd)


def test_what_a_rival_is_thought_to_believe_is_what_it_believes():
    practice, random = Practice("herbalism", 3, "minds", {"actions": list(TESTS)}), Random(1)
    for decision in islice(practice.decisions(), 8):
        practice.act(
            decision.seat, random.choice([a for a in decision.actions if a["type"] != "cure"])
        )
    mine = read(Minds, practice, 0)
    true = (deal_of(practice.match.table) == mine.piles.T).all(axis=1) & (mine.weights > 0)
    for rival in (1, 2):
        imagined = mine.beliefs(rival)[mine.views[rival, true]].tolist()
        assert pytest.approx(read(Deals, practice, rival).odds().tolist()) in imagined


def every_position(cards, sizes):
    """Every way to deal physical cards into piles, the last pile taking the rest."""
    if not sizes:
        return Counter([(number(cards),)])
    ways = Counter()
    for hand, count in Counter(combinations(cards, sizes[0])).items():
        rest = list((Counter(cards) - Counter(hand)).elements())
        for others, more in every_position(rest, sizes[1:]).items():
            ways[number(hand), *others] += count * more
    return ways


def like(world, seat, action):
    """The legal actions that differ from this one in a hidden colour alone."""
    hidden = "give" if "give" in action else "colour" if action["type"] == "give" else None
    actions = [action | {hidden: colour} for colour in COLOURS] if hidden else [action]
    return [a for a in actions if not world.game.objection(world.table, seat, a)]


@pytest.mark.parametrize(("seat", "seed"), [(None, 0), (0, 1), (0, 2), (2, 3), (2, 4), (2, 5)])
def test_small_cases_match_playing_the_rules_on_every_deal(seat, seed):
    random, viewer = Random(seed), SPECTATOR if seat is None else seat
    sizes = (2, 1, 1) if seat is None else (2, 2, 2)

    def start(deal):
        cure, *hands = map(cards_of, deal)
        position = {"turn": 0, "cure": cure, "hands": hands}
        return Practice("herbalism", 3, "brute", {"actions": list(TESTS)}, position)

    deals = every_position(DECK, sizes)
    truth = random.choices(list(deals), deals.values())[0]
    practice = start(truth)
    worlds = [
        (start(deal).match, count)
        for deal, count in deals.items()
        if seat is None or deal[1 + seat] == truth[1 + seat]
    ]
    for decision in islice(practice.decisions(), 9):
        actor, action = decision.seat, mostly_a_test(decision.actions, random)
        last = practice.history.last
        practice.act(actor, action)
        if practice.match.round > 1:
            break
        seen = redact(practice.history.last, viewer)
        worlds = [
            (drafted.match, weight / len(actions))
            for world, weight in worlds
            for actions in [like(world, actor, action)]
            for drafted in (draft_move(world, last, seen["at"], actor, a) for a in actions)
            if redact(drafted.entry, viewer) == seen
        ]
        expected, total = Counter(), sum(weight for _, weight in worlds)
        for world, weight in worlds:
            expected[deal_of(world.table)] += weight / total
        assert spread(read(Deals, practice, seat)) == pytest.approx(expected)
