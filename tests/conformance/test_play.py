from collections import Counter
from itertools import chain, combinations, combinations_with_replacement, islice, product

import pytest

from events.drafting import draft_move
from events.redaction import ALL
from games.catalog import GAMES
from games.contract import Refusal
from games.piles import CardTable
from games.shapes import Choice, Flag, Integer, ListOf, Maybe, Record, Subset
from tests.conformance.facts import facts_of
from tests.conformance.play import TABLES, every_table, random_play, recorded

ABSENT = object()


def values(shape, seats):
    match shape:
        case Choice(choices):
            return list(choices)
        case Integer(low, high) if low is not None and high is not None:
            return list(range(low, high + 1))
        case Integer():
            return list(range(-1, seats + 1))
        case Flag():
            return [True, False]
        case ListOf(item):
            lists = (combinations_with_replacement(values(item, seats), n) for n in range(4))
            return [list(each) for each in chain(*lists)]
        case Subset(choices):
            lists = (combinations(choices, n + 1) for n in range(len(choices)))
            return [list(each) for each in chain(*lists)]
        case Maybe(item):
            return [None, *values(item, seats)]
        case Record(required, optional):
            fields = {name: values(each, seats) for name, each in required.items()}
            fields |= {name: [ABSENT, *values(each, seats)] for name, each in optional.items()}
            rows = (zip(fields, chosen, strict=True) for chosen in product(*fields.values()))
            return [{name: value for name, value in row if value is not ABSENT} for row in rows]


def universe(game, seats):
    """Every well-formed action, from the shapes that the game declares."""
    for kind, record in game.actions.items():
        for fields in values(record, seats):
            yield game.tidy({"type": kind} | fields)


def canonical(actions):
    return sorted(str(sorted(action.items())) for action in actions)


@every_table
def test_cards_are_conserved_and_every_viewer_counts_them_right(table):
    game, seats, _ = table
    for scene in random_play(table, 5):
        if not isinstance(scene.match.table, CardTable):
            pytest.skip("This game has no cards.")
        piles = scene.match.table.piles
        assert Counter(chain(*piles.values())) == Counter(
            facts_of(game).box(seats, scene.match.options)
        )
        for viewer in scene.viewers:
            for place, seen in scene.history.known_to(viewer).table.piles.items():
                assert len(seen) == len(piles[place])
                assert seen.hidden or sorted(seen) == sorted(piles[place])


@every_table
def test_a_prompt_lists_each_well_formed_action_that_the_rules_allow_once_and_no_other(table):
    game, actions = GAMES[table[0]], list(universe(GAMES[table[0]], table[1]))
    for scene in islice(random_play(table, 1), 100):
        true = scene.match.table
        for seat in scene.match.questions:
            allowed = [action for action in actions if game.objection(true, seat, action) is None]
            assert allowed
            assert canonical(scene.offered(seat)) == canonical(allowed)


@every_table
def test_every_offered_action_is_accepted_and_any_other_is_refused(table):
    actions = list(universe(GAMES[table[0]], table[1]))
    for scene in islice(random_play(table, 2), 0, 120, 3):
        match, last = scene.match, scene.entries[-1]
        for seat in range(table[1]):
            offered = scene.offered(seat)
            assert bool(offered) == (seat in scene.view()["waiting_for"])
            for action in offered:
                assert draft_move(match, last, last.at, seat, action).entry.events
            for action in actions[match.seq % 97 :: 97]:
                if action not in offered:
                    with pytest.raises(Refusal, match=r"\w\.$"):
                        draft_move(match, last, last.at, seat, action)


@every_table
def test_a_seats_own_knowledge_gives_the_same_prompt_and_refusals_as_the_true_state(table):
    game, actions = GAMES[table[0]], list(universe(GAMES[table[0]], table[1]))
    for scene in islice(random_play(table, 3), 200):
        true = scene.match.table
        for seat in scene.match.questions:
            own, prompt = scene.history.known_to(seat).table, scene.view(seat)["prompt"]
            assert prompt["actions"] == game.legal(true, seat)
            assert prompt["barred"] == game.barred(true, seat)
            for action in actions[scene.match.seq % 7 :: 7]:
                assert game.objection(own, seat, action) == game.objection(true, seat, action)


@every_table
def test_matches_end_with_winners_who_have_the_highest_score(table):
    end = recorded(table, 0)[0].then(status="finished", waiting_for=[]).view()
    assert {end["scores"][seat] for seat in end["winners"]} == {max(end["scores"])}


@pytest.mark.parametrize("game", GAMES)
def test_the_random_play_tries_every_kind_of_action(game):
    logs = (recorded(table, 0)[0].log(ALL) for table in TABLES if table[0] == game)
    kinds = {entry["action"]["type"] for entry in chain(*logs) if entry["action"]}
    assert kinds == set(GAMES[game].actions)
