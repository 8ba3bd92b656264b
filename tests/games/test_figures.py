"""Known odds. A sample is allowed about three standard errors, and a figure its rounding."""

from statistics import fmean

import pytest

from benchmarks import figures

CURES = {
    "red-yellow": 6,
    "red-green": 8,
    "red-blue": 10,
    "yellow-green": 12,
    "yellow-blue": 15,
    "green-blue": 20,
    "same": 20,
}


def test_the_91_cures_fall_on_the_pairs_as_published():
    assert figures.cures() == CURES


def test_dealt_cures_follow_those_odds():
    dealt = figures.dealt_cures(9_100)
    chi_square = sum((dealt[pair] - 100 * ways) ** 2 / (100 * ways) for pair, ways in CURES.items())
    assert chi_square < 22.5  # 6 degrees of freedom, p = 0.001


@pytest.mark.parametrize(("seats", "percent"), [(3, "24.77%"), (4, "23.77%")])
def test_the_best_guess_from_the_opening_hand(seats, percent):
    assert f"{float(figures.best_guess(seats)):.2%}" == percent


def test_four_of_a_kind_in_the_first_garden():
    assert f"{float(figures.four_of_a_kind()):.3%}" == "0.149%"
    assert 4 <= sum(figures.dealt_again(10_000)) <= 27


@pytest.mark.parametrize(("seats", "turns"), [(2, 14), (3, 19), (4, 24)])
def test_the_length_of_a_random_round(seats, turns):
    tables = list(figures.random_rounds(seats, 200))
    assert fmean(table.turns for table in tables) == pytest.approx(turns, abs=1.5)
    if seats == 4:
        assert 0.04 < fmean(not table.garden_deck for table in tables) < 0.14
