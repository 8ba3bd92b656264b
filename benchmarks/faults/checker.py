"""The promises. Each check yields a sentence for every breach that the evidence shows."""

from collections import Counter
from itertools import pairwise, zip_longest

from benchmarks.faults.evidence import has_ended
from events.entry import seconds
from events.redaction import redact
from games.match import Match
from projections.history import fold
from service.records.verifying import verify_log
from service.validation.problems import Problem

RECOVERY = 15  # seconds


def acknowledged_once(evidence):
    logged = {}
    for id, entries in evidence.logs.items():
        for entry in entries:
            if entry.seat is not None:
                action = redact(entry, entry.seat)["action"]
                logged.setdefault((id, entry.seat, entry.asked), []).append(action)
    for move in evidence.acknowledged:
        if (found := logged.get(move[:3], [])) != [move.action]:
            yield f"{move} is in the log as {found}."


def acknowledged_on_replica(evidence):
    for move in evidence.acknowledged:
        entry = evidence.witnessed.get(move[:3])
        if not entry or redact(entry, move.seat)["action"] != move.action:
            yield f"{move} was acknowledged before the replica had it."
    for id, entries in evidence.logs.items():
        if evidence.replica.get(id) != entries:
            yield f"The replica has another log of match {id}."


def rules_obeyed(evidence):
    for id, entries in evidence.logs.items():
        try:
            verify_log(entries)
        except Problem as fault:
            yield f"Match {id}: {fault}"


def tallied_once(evidence):
    for id, entries in evidence.logs.items():
        kinds = Counter(event["type"] for entry in entries for event in entry.events)
        in_play = kinds["round_began"] and not kinds["ended"]
        if kinds["tallied"] != kinds["round_began"] - in_play or _awaits_tally(entries):
            yield f"Match {id} has {kinds['round_began']} rounds and {kinds['tallied']} tallies."


def _awaits_tally(entries):
    match = Match()
    for entry in entries[:1] + entries[max(entries[-1].base - 1, 1) :]:
        fold(match, redact(entry, "service"))
    return match.awaits_tally


def feeds_whole(evidence):
    for feed in evidence.feeds:
        due = (redact(entry, feed.viewer) for entry in evidence.logs.get(feed.match, []))
        for seen, logged in zip_longest(feed.seen, due):
            if seen != logged:
                yield f"A feed of match {feed.match} had {seen} where the log has {logged}."
                break


def waits(evidence):
    """For each pause in each match: the first fault to end in it, if any, and the wait after."""
    watched = {feed.match for feed in evidence.feeds}  # not tables whose maker got no answer
    for id in watched & evidence.logs.keys():
        entries = evidence.logs[id]
        times = [seconds(entry.at) for entry in entries]
        for start, end in pairwise(times if has_ended(entries[-1]) else [*times, evidence.stopped]):
            fault = next((each for each in evidence.faults if start <= each.ended < end), None)
            yield id, fault, end - (fault.ended if fault else start)


def play_went_on(evidence):
    for id, fault, wait in waits(evidence):
        if wait > RECOVERY:
            yield f"Match {id} stood for {wait:.1f} s after {fault.name if fault else 'no fault'}."


def projections_rebuild(evidence):
    for key in evidence.live.keys() | evidence.rebuilt.keys():
        if evidence.live.get(key) != evidence.rebuilt.get(key):
            yield f"{key.decode()} is not what the logs make it."


def tournaments_whole(evidence):
    origins = {id: entries[0].events[0]["origin"] or {} for id, entries in evidence.logs.items()}
    for id, (tournament, faults) in evidence.tournaments.items():
        yield from (f"Tournament {id}: {fault}" for fault in faults)
        paired = {table.match for round in tournament.rounds for table in round.tables}
        made = {match for match, origin in origins.items() if origin.get("tournament") == id}
        if made != paired:
            yield f"Tournament {id} has {len(made)} matches for {len(paired)} tables."
        if tournament.status != "open" and len(tournament.rounds) != tournament.terms.rounds:
            yield f"Tournament {id} stopped in round {len(tournament.rounds)}."


def no_surprises(evidence):
    yield from evidence.surprises


CHECKS = (
    acknowledged_once,
    acknowledged_on_replica,
    rules_obeyed,
    tallied_once,
    feeds_whole,
    play_went_on,
    projections_rebuild,
    tournaments_whole,
    no_surprises,
)
# For tests, which must hold on a machine that is busy with other things.
UNTIMED = tuple(check for check in CHECKS if check is not play_went_on)


def breaches(evidence, checks=CHECKS):
    return {check.__name__: found for check in checks if (found := list(check(evidence)))}


def failures(evidence):
    """A line for each check that fails."""
    return [
        f"FAILED {check}, {len(found)} times: {' '.join(found[:5])}"
        for check, found in breaches(evidence).items()
    ]
