"""The decider. A command refuses, or returns the events that follow from it: none for a repeat."""

import hmac
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.contract import Seat, require
from games.match import ABANDONED, FINISHED, OPEN, PLAYING
from tournaments import pairing
from tournaments.tournament import (
    IN,
    PAUSED,
    REMOVED,
    WITHDRAWN,
    Ended,
    Entered,
    EntrantId,
    Erased,
    Event,
    Left,
    Paired,
    Scored,
    Started,
    TablesSet,
    Tournament,
)

LEAST_ENTRANTS, MOST_ENTRANTS = 3, 256


def secret(tournament: Tournament, label: str) -> str:
    """The same for the same label, and not to be guessed."""
    return hmac.digest(bytes.fromhex(tournament.seed), label.encode(), "sha256").hex()[:16]


def join(tournament: Tournament, player: str) -> list[Event]:
    """Before the start, late, or again after withdrawing or being paused."""
    known = tournament.entrants.get(player)
    if known and known.state == IN:
        return []
    require(not known or known.state != REMOVED, "The organiser has removed you.")
    _require_room(tournament, 1)
    return [Entered(player, None)]


def add_bots(tournament: Tournament, level: str, count: int) -> list[Event]:
    _require_room(tournament, count)
    first = 1 + sum(bool(entrant.bot) for entrant in tournament.entrants.values())
    return [Entered(f"bot-{first + number}", level) for number in range(count)]


def _require_room(tournament: Tournament, count: int) -> None:
    require(not tournament.has_ended, "This tournament is over.")
    require(len(tournament.rounds) != tournament.terms.rounds, "The last round has begun.")
    require(len(tournament.active) + count <= MOST_ENTRANTS, "This tournament is full.")


def withdraw(tournament: Tournament, player: str) -> list[Event]:
    require(player in tournament.entrants, "You are not in this tournament.")
    if tournament.has_ended or tournament.entrants[player].state in (WITHDRAWN, REMOVED):
        return []
    return [Left(player, WITHDRAWN)]


def depart(tournament: Tournament, player: str) -> list[Event]:
    """For a player who deletes their data. What only they could start is called off."""
    events = withdraw(tournament, player) if player in tournament.entrants else []
    is_waiting = tournament.status == OPEN and not tournament.terms.starts_at
    return events + (end(tournament) if is_waiting and player == tournament.organiser else [])


def remove(tournament: Tournament, entrant: EntrantId) -> list[Event]:
    require(entrant in tournament.entrants, "There is no such entrant.")
    if tournament.entrants[entrant].state == REMOVED:
        return []
    require(not tournament.has_ended, "This tournament is over.")
    return [Left(entrant, REMOVED)]


def start(tournament: Tournament) -> list[Event]:
    if tournament.status == PLAYING:
        return []
    require(tournament.status == OPEN, "This tournament is over.")
    require(len(tournament.active) >= LEAST_ENTRANTS, "A tournament needs three entrants.")
    return [Started()]


def start_on_time(tournament: Tournament) -> list[Event]:
    """At the set time, it starts or is called off."""
    if tournament.status != OPEN:
        return []
    return start(tournament) if len(tournament.active) >= LEAST_ENTRANTS else end(tournament)


def next_round(tournament: Tournament) -> list[Event]:
    """Once every table has a result, pair the next round or finish."""
    rounds = tournament.rounds
    if tournament.status != PLAYING or (rounds and not (rounds[-1].is_set and rounds[-1].is_over)):
        return []
    label = f"round {len(rounds) + 1}"
    tables, byes = pairing.pair(tournament, Random(secret(tournament, label)))
    if not tables:
        return end(tournament)
    # An id follows from who sits there. So a round that is paired again, after a restore or a
    # failover, finds a match that was already made only if it is the right one.
    return [Paired({secret(tournament, f"{label} {' '.join(t)}"): t for t in tables}, byes)]


def note_tables_set(tournament: Tournament, matches: Sequence[str]) -> list[Event]:
    latest = tournament.rounds[-1]
    is_news = not latest.is_set and [table.match for table in latest.tables] == list(matches)
    return [TablesSet()] if is_news else []


class Result(NamedTuple):
    match: str
    places: list[int]
    forfeits: Sequence[Seat] = ()  # which a stand-in finished
    absent: Sequence[Seat] = ()  # whose time ran out without one move


def score(tournament: Tournament, result: Result) -> list[Event]:
    match, places, forfeits, absent = result
    table = tournament.table_in_play(match)
    if table is None or tournament.has_ended:
        return []
    missed = (table.entrants[seat] for seat in absent)
    paused = [Left(each, PAUSED) for each in missed if tournament.entrants[each].state == IN]
    return [Scored(match, places, [table.entrants[seat] for seat in forfeits]), *paused]


def erase(tournament: Tournament, match: str) -> list[Event]:
    table = tournament.table_of(match)
    return [Erased(match)] if table and not table.is_erased else []


def end(tournament: Tournament) -> list[Event]:
    """The standings are final as they are. With no result at all, there are none."""
    if tournament.has_ended:
        return []
    has_result = any(table.places for round in tournament.rounds for table in round.tables)
    return [Ended(FINISHED if has_result else ABANDONED)]
