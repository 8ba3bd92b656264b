"""The known odds of both games, as the engine gives them: python -m benchmarks.figures"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import comb, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

import click

from games.artichokes.table import COPIES, GARDEN_SIZE, VEGETABLES, Shuffled
from games.catalog import GAMES
from games.chance import Chance
from games.contract import Event, Events, Opening
from games.herbalism.table import DECK, PAIRS, pair_of

CURES = dict(zip(PAIRS, (6, 8, 10, 12, 15, 20, 20), strict=True))
BEST_GUESS = {3: "24.77%", 4: "23.77%"}
TURNS = {2: 14, 3: 19, 4: 24}


def cures(cards: list[str] = DECK) -> Counter[str]:
    """In how many ways each pair can be drawn from these cards."""
    return Counter(map(pair_of, combinations(cards, 2)))


def _cures_besides(hand: tuple[str, ...]) -> Counter[str]:
    return cures(list((Counter(DECK) - Counter(hand)).elements()))


def best_guess(seats: int) -> Fraction:
    """How often the likeliest pair, given an opening hand, is the cure."""
    table, _ = _dealt("herbalism", seats, Random(0))
    odds = [_cures_besides(hand) for hand in combinations(DECK, len(table.hands[0]))]
    return Fraction(sum(max(each.values()) for each in odds), sum(each.total() for each in odds))


def four_of_a_kind() -> Fraction:
    cards = len(VEGETABLES) * COPIES
    ways = sum(comb(COPIES, n) * comb(cards - COPIES, GARDEN_SIZE - n) for n in (4, 5))
    return Fraction(len(VEGETABLES) * ways, comb(cards, GARDEN_SIZE))


def dealt_cures(deals: int) -> Counter[str]:
    random = Random(1)
    return Counter(pair_of(_dealt("herbalism", 4, random)[0].cure) for _ in range(deals))


def dealt_best_guesses(seats: int, deals: int) -> list[bool]:
    random = Random(2)
    tables = (_dealt("herbalism", seats, random)[0] for _ in range(deals))
    return [
        _cures_besides(table.hands[0]).most_common(1)[0][0] == pair_of(table.cure)
        for table in tables
    ]


def dealt_again(deals: int) -> list[bool]:
    random = Random(3)
    logs = (_dealt("artichokes", 2, random)[1] for _ in range(deals))
    return [any(isinstance(event, Shuffled) for event in events) for events in logs]


def random_rounds(seats: int, rounds: int) -> Iterator[Any]:
    """The last table of each round, played by seats that end a turn only when they must."""
    game, random = GAMES["artichokes"], Random(seats)
    for _ in range(rounds):
        table, _ = _dealt(game.id, seats, random)
        chance = _chance(random)
        while not table.over:
            seat = table.waiting_for()[0]
            legal = game.legal(table, seat)
            action = random.choice([a for a in legal if a["type"] != "end_turn"] or legal)
            _apply(table, game.decide(table, seat, action, chance))
        yield table


def _dealt(id: str, seats: int, random: Random) -> tuple[Any, list[Event]]:
    game = GAMES[id]
    table = game.table(seats, {name: option.default for name, option in game.options.items()})
    return table, _apply(table, game.deal(table, Opening(), _chance(random)))


def _chance(random: Random) -> Chance:
    return Chance(random.randbytes(32).hex(), "figures")


def _apply(table: Any, events: Events) -> list[Event]:
    applied = []
    for event in events:
        event.apply(table)
        applied.append(event)
    return applied


def _mean(sample: list[Any], form: str) -> str:
    """With its 95% interval."""
    return f"{fmean(sample):{form}} ± {1.96 * stdev(sample) / sqrt(len(sample)):{form}}"


@click.command(help=__doc__)
@click.option("--deals", default=100_000, show_default=True, type=click.IntRange(2))
@click.option("--rounds", default=5_000, show_default=True, type=click.IntRange(2))
def main(deals: int, rounds: int) -> None:
    def row(figure: str, expected: object, exact: object, sampled: str) -> None:
        click.echo(f"{figure:<42}{expected!s:<10}{exact!s:<9}{sampled}")

    row("figure", "expected", "exact", "sampled")
    sample = dealt_cures(deals)
    for pair, expected in CURES.items():
        row(
            f"cure is {pair}, out of 91",
            expected,
            cures()[pair],
            f"{91 * sample[pair] / deals:.2f}",
        )
    for seats, share in BEST_GUESS.items():
        exact = f"{float(best_guess(seats)):.2%}"
        row(
            f"best opening guess, {seats} seats",
            share,
            exact,
            _mean(dealt_best_guesses(seats, deals), ".2%"),
        )
    exact = f"{float(four_of_a_kind()):.3%}"
    row("four of a kind in the first garden", "0.149%", exact, _mean(dealt_again(deals), ".3%"))
    for seats, turns in TURNS.items():
        tables = list(random_rounds(seats, rounds))
        row(
            f"turns in a random round, {seats} seats",
            turns,
            "",
            _mean([t.turns for t in tables], ".1f"),
        )
    row(
        "garden deck runs out, 4 seats",
        "8 to 10%",
        "",
        _mean([not t.garden_deck for t in tables], ".1%"),
    )


if __name__ == "__main__":
    main()
