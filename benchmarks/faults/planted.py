"""Faults planted in a copy of sound evidence, each with the check that has to catch it."""

from copy import deepcopy
from dataclasses import replace

from benchmarks.faults import checker
from benchmarks.faults.evidence import has_ended
from events.entry import iso, seconds


def _a_move(evidence):
    """The log that holds the first acknowledged move, and the move's place in it."""
    move = evidence.acknowledged[0]
    log = evidence.logs[move.match]
    return log, next(n for n, entry in enumerate(log) if (entry.seat, entry.asked) == move[1:3])


def _a_tally(evidence):
    return next(
        (log, n)
        for log in evidence.logs.values()
        for n, entry in enumerate(log)
        if entry.events[0]["type"] == "tallied" and has_ended(entry)
    )


def _a_feed(evidence):
    return max((feed.seen for feed in evidence.feeds), key=len)


def lost_move(evidence):
    log, n = _a_move(evidence)
    del log[n:]


def doubled_move(evidence):
    log, n = _a_move(evidence)
    log.insert(n, log[n])


def move_not_waited_for(evidence):
    del evidence.witnessed[evidence.acknowledged[0][:3]]


def replica_cut_short(evidence):
    evidence.replica[evidence.acknowledged[0].match].pop()


def move_out_of_turn(evidence):
    log, n = _a_move(evidence)
    log[n] = replace(log[n], seat=1 - log[n].seat)


def doubled_tally(evidence):
    log, n = _a_tally(evidence)
    log.append(replace(log[n], seq=len(log) + 1))


def lost_tally(evidence):
    log, n = _a_tally(evidence)
    del log[n]


def gap_in_feed(evidence):
    del _a_feed(evidence)[1]


def repeat_in_feed(evidence):
    _a_feed(evidence).insert(1, _a_feed(evidence)[1])


def feed_out_of_order(evidence):
    _a_feed(evidence)[1:3] = _a_feed(evidence)[2:0:-1]


def stalled_match(evidence):
    log = evidence.logs[evidence.feeds[0].match]
    log[-1] = replace(log[-1], at=iso(max(seconds(log[-1].at), evidence.stopped) + 16))


def stale_projection(evidence):
    next(value for value in evidence.live.values() if isinstance(value, dict)).popitem()


def _a_tournament_match(evidence):
    rounds = (round for state, _ in evidence.tournaments.values() for round in state.rounds)
    return next(rounds).tables[0].match


def doubled_table(evidence):
    evidence.logs["again"] = evidence.logs[_a_tournament_match(evidence)]


def missing_table(evidence):
    del evidence.logs[_a_tournament_match(evidence)]


PLANTED = {
    lost_move: checker.acknowledged_once,
    doubled_move: checker.acknowledged_once,
    move_not_waited_for: checker.acknowledged_on_replica,
    replica_cut_short: checker.acknowledged_on_replica,
    move_out_of_turn: checker.rules_obeyed,
    doubled_tally: checker.tallied_once,
    lost_tally: checker.tallied_once,
    gap_in_feed: checker.feeds_whole,
    repeat_in_feed: checker.feeds_whole,
    feed_out_of_order: checker.feeds_whole,
    stalled_match: checker.play_went_on,
    stale_projection: checker.projections_rebuild,
    doubled_table: checker.tournaments_whole,
    missing_table: checker.tournaments_whole,
}


def unnoticed(evidence):
    missed = []
    for plant, check in PLANTED.items():
        spoiled = deepcopy(evidence)
        plant(spoiled)
        if not any(check(spoiled)):
            missed.append(plant.__name__)
    return missed
