import pytest

from games.contract import Refusal
from tests.support.tournaments import Played
from tournaments import commands
from tournaments.commands import Result
from tournaments.standings import POINT, points_at, standings
from tournaments.tournament import Table


def refuses(played, rule, command, *arguments):
    with pytest.raises(Refusal, match=rule):
        command(played.state, *arguments)


def rows(played):
    return {row.entrant: (row.place, row.points / POINT) for row in standings(played.state)}


def win(played, *winners):
    for table in played.tables:
        places = [1 if each in winners else 2 for each in table.entrants]
        played.do(commands.score, Result(table.match, places))
    return played.next_round()


@pytest.mark.parametrize(
    ("places", "forfeits", "points"),
    [
        ([1, 2], "", [1, 0]),
        ([1, 1], "", [1 / 2, 1 / 2]),
        ([2, 1, 3], "", [1 / 2, 1, 0]),
        ([1, 2, 2], "", [1, 1 / 4, 1 / 4]),
        ([4, 3, 2, 1], "", [0, 1 / 3, 2 / 3, 1]),
        ([1, 2, 2, 2], "", [1, 1 / 3, 1 / 3, 1 / 3]),
        ([1, 1], "ab", [0, 0]),
        ([1, 2, 3], "bc", [1, 0, 0]),
    ],
)
def test_a_table_gives_the_share_of_rivals_beaten_and_a_forfeit_nothing(places, forfeits, points):
    table = Table("m", list("abcd"[: len(places)]), places, list(forfeits))
    assert [each / POINT for each in points_at(table)] == points


def test_ties_go_by_rivals_points_and_full_ties_share_a_place():
    played = Played(4, rounds=2).begin()
    (a, b), (c, d) = (table.entrants for table in played.tables)
    assert rows(win(played, a, c)) == {a: (1, 1), c: (1, 1), b: (3, 0), d: (3, 0)}
    win(played, a, b)
    buchholz = {row.entrant: row.rivals / POINT**2 for row in standings(played.state)}
    assert buchholz == {a: 2, b: 2, c: 2, d: 2}
    assert rows(played) == {a: (1, 2), b: (2, 1), c: (2, 1), d: (4, 0)}

    played = Played(3, rounds=2).begin()
    (a, b), (c,) = played.tables[0].entrants, played.state.rounds[0].byes
    win(win(played, a), c)
    assert rows(played) == {c: (1, 2), a: (2, 1), b: (3, 1)}


def test_it_starts_with_three_entrants_and_takes_256():
    refuses(Played(2), "three entrants", commands.start)
    assert Played(2).do(commands.start_on_time).state.status == "abandoned"
    assert Played(3).do(commands.start_on_time).state.status == "playing"
    refuses(Played(256), "full", commands.join, "one more")
    refuses(Played(250), "full", commands.add_bots, "easy", 7)


def test_a_repeated_command_makes_no_event():
    played = Played(4).do(commands.withdraw, "0").begin()
    result = Result(played.tables[0].match, [1, 2])
    assert commands.next_round(played.state) == []
    played.do(commands.score, result)
    repeats = [
        (commands.join, "1"),
        (commands.withdraw, "0"),
        (commands.start,),
        (commands.score, result),
    ]
    assert [command(played.state, *rest) for command, *rest in repeats] == [[]] * 4


def test_a_latecomer_is_paired_from_the_next_round_but_not_after_the_last_has_begun():
    played = Played(3, rounds=2).begin().do(commands.join, "3").finish_round()
    assert "3" in [each for table in played.tables for each in table.entrants]
    refuses(played, "last round", commands.join, "4")


def test_whoever_leaves_keeps_their_results_and_only_the_removed_cannot_return():
    played = Played(7).do(commands.withdraw, "6").begin()
    played.do(commands.withdraw, "0").do(commands.remove, "1").finish_round()
    assert sorted(each for table in played.tables for each in table.entrants) == list("2345")
    assert sorted(rows(played)) == list("012345")
    refuses(played, "removed", commands.join, "1")
    assert "0" in played.do(commands.join, "0").state.active


def test_whoever_misses_a_whole_match_is_paused_until_they_come_back():
    played = Played(4).begin()
    table = played.tables[0]
    played.do(commands.score, Result(table.match, [1, 2], forfeits=[1], absent=[1]))
    assert played.state.entrants[table.entrants[1]].state == "paused"
    played.finish_round()
    assert table.entrants[1] not in played.tables[0].entrants + played.state.rounds[1].byes
    assert len(played.do(commands.join, table.entrants[1]).state.active) == 4


def test_it_finishes_early_when_too_few_are_left_for_a_table():
    played = Played(3, game="herbalism", table_size=3).begin().do(commands.withdraw, "0")
    assert (played.finish_round().state.status, len(played.state.rounds)) == ("finished", 1)


def test_ending_it_makes_the_standings_final_or_with_no_result_calls_it_off():
    assert Played(4).begin().do(commands.end).state.status == "abandoned"
    played = Played(4).begin().finish_round().do(commands.end)
    before = rows(played)
    assert (played.finish_round().state.status, rows(played)) == ("finished", before)
    refuses(played, "is over", commands.join, "9")


def test_a_result_from_a_match_that_was_not_paired_is_ignored():
    assert commands.score(Played(4).begin().state, Result("another", [1, 2])) == []
