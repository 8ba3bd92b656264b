"""A round so far, written down as the plan of a match that goes on from there.

The plan holds what chance gave, and not the seed, which would tell the origin's later deals.
"""

from dataclasses import replace

from events.entry import Entry
from events.pausing import pausing
from events.redaction import ALL, Viewer, redact
from games import commands
from games.commands import Plan
from games.contract import Events, Json, Opening, Refusal, Seat
from games.match import MATCH_EVENTS, Match
from games.script import Script, Step, step
from projections.history import History
from projections.offline import OfflineMatch

_OF_THE_MATCH = {kind.stored_name for kind in MATCH_EVENTS}


def plan_of(history: History, opening: Opening) -> Plan:
    """`opening` is how the history's round began. Every seat of the plan is open."""
    base = history.last.base
    past = History(history.id, (entry for entry in history.entries if entry.seq <= base))
    dealt, moves = past.match.copy(), []
    for entry in pausing(history.entries[len(past.entries) :]):
        if entry.seat is not None:
            moves.append(_step(past.match.copy(), entry.seat, entry))
        past.add(entry)
    position = dealt.position if dealt.round == 1 else None
    script = Script(
        scores=dealt.scores,
        starter=opening.starter,
        playoff=list(opening.playoff),
        deal=[] if position else _deal(dealt.copy(), opening),
        moves=moves,
        past=len(moves),
    )
    seats = ["open"] * len(dealt.sitters)
    return Plan(dealt.game_id, seats, dealt.options, position=position, script=script)


def _deal(match: Match, opening: Opening) -> list[int]:
    match.table = match.game.table(len(match.sitters), match.options)
    chance = commands.chance_of(match)
    _play(match, match.game.deal(match.table, opening, chance))
    return chance.draws


def _step(match: Match, seat: Seat, entry: Entry) -> Step:
    action = redact(entry, ALL)["action"]
    match.count_move(seat, action)
    chance = commands.chance_of(match)
    if not entry.undoes:
        match.game.check(match.table, seat, action)
        _play(match, match.game.decide(match.table, seat, action, chance))
    return step(seat, action, chance.draws)


def _play(match: Match, events: Events) -> None:
    for event in events:
        match.evolve(event)


def rehearse(plan: Plan) -> History:
    """The planned match in memory, with bots in its seats, at the end of its past."""
    seated = replace(plan, seats=["bot:guest"] * len(plan.seats))
    return OfflineMatch(seated, seed="00" * 32).history


def looks_alike(plan: Plan, history: History, viewer: Viewer) -> bool:
    """Whether the plan's past shows a viewer just what the history's round did."""
    try:
        return _play_as_seen(rehearse(plan), viewer) == _play_as_seen(history, viewer)
    except Refusal:
        return False


def _play_as_seen(history: History, viewer: Viewer) -> list[Step | Json]:
    seen: list[Step | Json] = []
    for entry in history.seen_by(viewer):
        if entry["seq"] >= history.last.base:
            seen += [step(entry["seat"], entry["action"])] if entry["action"] else []
            seen += [event for event in entry["events"] if event["type"] not in _OF_THE_MATCH]
    return seen
