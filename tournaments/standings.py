"""The standings: a projection of the tables' `places`."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from tournaments.tournament import IN, LEAGUE, SWISS, EntrantId, Table, Tournament

# Points are counted in twelfths, so that every share at a table of up to four is a whole number.
POINT = 12
BYE = {SWISS: POINT, LEAGUE: POINT // 2}  # a league's bye is worth an average result


@dataclass
class Standing:
    entrant: EntrantId
    place: int = 0
    points: int = 0
    played: int = 0
    wins: int = 0
    rivals: int = 0  # Buchholz: at each table, the mean of the rivals' points; in 144ths
    beaten: int = 0  # Sonneborn-Berger: the same, as far as each rival was beaten

    @property
    def merit(self) -> tuple[int, ...]:
        return self.points, self.rivals, self.beaten, self.wins


def shares(table: Table) -> Iterator[tuple[EntrantId, EntrantId, int]]:
    """What each entrant took from each rival, of the one point that the table offers each."""
    assert table.places
    worth = POINT // (len(table.entrants) - 1)
    for (one, own), (rival, other) in permutations(
        zip(table.entrants, table.places, strict=True), 2
    ):
        share = worth if own < other else worth // 2 if own == other else 0
        yield one, rival, 0 if one in table.forfeits else share


def points_at(table: Table) -> list[int] | None:
    if not table.places:
        return None
    taken = list(shares(table))
    return [sum(share for one, _, share in taken if one == each) for each in table.entrants]


def standings(tournament: Tournament) -> list[Standing]:
    """Best first. Whoever left before they were ever paired is not in them."""
    rows = {id: Standing(id) for id in tournament.entrants}
    paired: set[EntrantId] = set()
    scored = []
    for round in tournament.rounds:
        for id in round.byes:
            rows[id].points += BYE[tournament.terms.format]
        paired.update(round.byes)
        for table in round.tables:
            paired.update(table.entrants)
            scored += [table] if table.places else []
    for table in scored:
        for id, points in zip(table.entrants, points_at(table) or (), strict=True):
            rows[id].points += points
            rows[id].played += 1
            rows[id].wins += points == POINT
    for table in scored:
        for one, rival, share in shares(table):
            rows[one].rivals += rows[rival].points * POINT // (len(table.entrants) - 1)
            rows[one].beaten += rows[rival].points * share

    listed = [
        row for id, row in rows.items() if id in paired or tournament.entrants[id].state == IN
    ]
    listed.sort(key=lambda row: row.merit, reverse=True)
    for index, row in enumerate(listed):
        is_tied = index and row.merit == listed[index - 1].merit
        row.place = listed[index - 1].place if is_tied else index + 1
    return listed
