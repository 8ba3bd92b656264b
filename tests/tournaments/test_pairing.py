"""`python -m benchmarks.pairing` reports the same over every count from 3 to 40."""

import pytest

from tests.support.tournaments import Played
from tournaments import commands
from tournaments.pairing import table_sizes
from tournaments.standings import standings
from tournaments.tournament import LEAGUE


@pytest.mark.parametrize(
    ("count", "size", "least", "sizes"),
    [
        (8, 2, 2, [2, 2, 2, 2]),
        (7, 2, 2, [2, 2, 2]),
        (4, 3, 2, [2, 2]),
        (4, 3, 3, [3]),
        (3, 4, 2, [3]),
        (5, 4, 2, [3, 2]),
        (5, 4, 3, [4]),
        (9, 4, 3, [3, 3, 3]),
        (11, 4, 3, [4, 4, 3]),
        (2, 3, 3, []),
    ],
)
def test_numbers_that_do_not_divide_get_smaller_tables_or_else_byes(count, size, least, sizes):
    assert table_sizes(count, size, least) == sizes


@pytest.mark.parametrize(("game", "size"), [("artichokes", 2), ("herbalism", 3), ("artichokes", 4)])
@pytest.mark.parametrize("count", [3, 4, 5, 7, 10, 23])
def test_each_entrant_is_paired_once_a_round_and_byes_and_first_turns_are_even(game, size, count):
    played = Played(count, game=game, table_size=size, rounds=4).play_out()
    assert len(played.state.rounds) == 4
    for round in played.state.rounds:
        seated = [each for table in round.tables for each in table.entrants]
        assert sorted(seated + round.byes) == sorted(played.state.entrants)
    assert max(played.byes()) - min(played.byes()) <= 1
    assert max(map(abs, played.first_turns())) <= 1.5


@pytest.mark.parametrize(("count", "size"), [(8, 2), (9, 2), (21, 3), (40, 4), (256, 2)])
def test_a_swiss_with_room_repeats_no_meeting(count, size):
    assert max(Played(count, table_size=size, rounds=4).play_out().meetings()) == 1


def test_a_swiss_puts_equal_scores_together_and_gives_the_bye_to_the_last():
    played = Played(17, rounds=3).begin().finish_round()
    bye = played.state.rounds[1].byes[0]
    played.state.rounds[1].byes = []
    points = {row.entrant: row.points for row in standings(played.state)}
    gaps = [abs(points[a] - points[b]) for a, b in (table.entrants for table in played.tables)]
    assert (sorted(gaps), points[bye]) == ([0] * 7 + [12], 0)


@pytest.mark.parametrize("count", [3, 4, 7, 12, 21])
def test_a_league_of_twos_is_a_round_robin(count):
    played = Played(count, format=LEAGUE, rounds=None).play_out()
    assert len(played.state.rounds) == count - 1 + count % 2
    assert (set(played.meetings()), set(played.byes())) == ({1}, {count % 2})
    assert max(map(abs, played.first_turns())) <= 0.5


@pytest.mark.parametrize(("count", "size", "rounds"), [(3, 3, 1), (4, 3, 3), (9, 3, 4)])
def test_a_league_of_larger_tables_takes_the_fewest_rounds_for_these(count, size, rounds):
    played = Played(count, game="herbalism", format=LEAGUE, table_size=size, rounds=None).play_out()
    assert (len(played.state.rounds), min(played.meetings()) > 0) == (rounds, True)


@pytest.mark.parametrize("size", [2, 3])
def test_in_a_league_a_latecomer_still_meets_everyone(size):
    played = Played(6, format=LEAGUE, table_size=size, rounds=None).begin().finish_round()
    played.do(commands.join, "6")
    while not played.state.has_ended:
        played.finish_round()
    assert min(played.meetings()) == 1
    assert size > 2 or max(played.meetings()) == 1


def test_the_same_tournament_is_paired_the_same_and_another_differently():
    one, again, other = (Played(12, seed, table_size=3).begin().tables for seed in (1, 1, 2))
    assert one == again
    assert not {table.match for table in one} & {table.match for table in other}
