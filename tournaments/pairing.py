"""Who sits with whom in the next round.

Each thing that pairing avoids is a cost, and each cost outweighs all that come after it: a second
bye, a repeat meeting, a gap in points, and two who are both due the first turn or both not.
"""

from collections.abc import Sequence
from itertools import combinations
from math import ceil
from random import Random

import numpy as np

from games.catalog import GAMES
from tournaments.grouping import Costs, group
from tournaments.standings import POINT, standings
from tournaments.tournament import LEAGUE, EntrantId, Tournament

ANOTHER_BYE, REPEAT, GAP = 10**15, 10**10, 100


def table_sizes(count: int, size: int, least: int) -> list[int]:
    """As many seated as can be, at tables as near to `size` and to each other as can be."""
    tables = min(ceil(count / size), count // least)
    seated = min(count, tables * size)
    return [(seated + number) // tables for number in reversed(range(tables))]


def pair(tournament: Tournament, random: Random) -> tuple[list[list[EntrantId]], list[EntrantId]]:
    """The tables, each with its first to play in seat 0, and the byes. No table means the end."""
    terms, entrants = tournament.terms, tournament.active
    is_league = terms.format == LEAGUE
    if not is_league:
        random.shuffle(entrants)
    past = Past(tournament, entrants)
    sizes = table_sizes(len(entrants), terms.table_size, max(2, GAMES[terms.game].seats[0]))
    all_have_met = (past.met + np.eye(len(entrants))).all()
    if not sizes or (all_have_met if is_league else len(tournament.rounds) == terms.rounds):
        return [], []

    tables = group(_league(past, sizes) if is_league else _swiss(past), sizes, random)
    if is_league and terms.table_size == 2:
        # Nobody meets twice, and each starts against every other one of their rivals.
        tables = [[a, b] if (a + b) % 2 else [b, a] for a, b in tables if not past.met[a, b]]
    else:
        for table in tables:
            random.shuffle(table)
            table.sort(key=lambda each: past.first_turns[each])
    seated = {each for table in tables for each in table}
    return (
        [[entrants[each] for each in table] for table in tables],
        [id for each, id in enumerate(entrants) if each not in seated],
    )


class Past:
    """What earlier rounds mean for these entrants, who are known by their place in the list."""

    def __init__(self, tournament: Tournament, entrants: Sequence[EntrantId]) -> None:
        index, count = {id: place for place, id in enumerate(entrants)}, len(entrants)
        points = {row.entrant: row.points for row in standings(tournament)}
        self.rounds = len(tournament.rounds)
        self.points = np.array([points[id] for id in entrants], np.int64)
        self.met = np.zeros((count, count), np.int64)
        self.byes = np.zeros(count, np.int64)
        self.first_turns = np.zeros(count, np.int64)  # over a fair share, in twelfths
        for round in tournament.rounds:
            self.byes[[index[id] for id in round.byes if id in index]] += 1
            for table in round.tables:
                here = [index[id] for id in table.entrants if id in index]
                for one, other in combinations(here, 2):
                    self.met[one, other] = self.met[other, one] = self.met[one, other] + 1
                self.first_turns[here] -= POINT // len(table.entrants)
                if table.entrants[0] in index:
                    self.first_turns[index[table.entrants[0]]] += POINT

    @property
    def bye_costs(self) -> np.typing.NDArray[np.int64]:
        costs: np.typing.NDArray[np.int64] = ANOTHER_BYE * (self.byes - self.byes.min())
        return costs


def _swiss(past: Past) -> Costs:
    """Of those who have had the fewest byes, the one with the fewest points gets the next."""
    gaps = np.subtract.outer(past.points, past.points) ** 2
    due = np.sign(past.first_turns)
    together = REPEAT * past.met**2 + GAP * gaps + (np.multiply.outer(due, due) > 0)
    lowest_first = REPEAT // 1000 * (past.points - past.points.min())
    return Costs(together, past.bye_costs + lowest_first)


def _league(past: Past, sizes: Sequence[int]) -> Costs:
    """Above all, as many first meetings as there can be."""
    count = len(past.met)
    together = REPEAT * (past.met > 0) + GAP * past.met**2
    if sizes[0] > 2:
        return Costs(together, past.bye_costs)
    # Greedy pairs can leave later rounds with no way through. The circle method never does, so
    # it is followed for as long as the field stays the same.
    circle = count - 1 + count % 2
    numbers = np.arange(count)
    is_odd_one_out = 2 * numbers % circle == past.rounds % circle
    planned = np.add.outer(numbers, numbers) % circle == past.rounds % circle
    if count > circle:
        planned[circle] = planned[:, circle] = is_odd_one_out
    return Costs(together + ~planned, (~is_odd_one_out).astype(np.int64))
