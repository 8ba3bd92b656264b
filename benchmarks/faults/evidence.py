"""What a run leaves for the checker."""

from contextlib import suppress
from dataclasses import dataclass, field
from time import time
from typing import NamedTuple

from redis import BusyLoadingError, RedisError

from events.entry import seconds
from projections.directory import ROWS
from service.ops import rebuilding
from service.ops.backup import KINDS, PROJECTIONS
from service.tournaments import checking
from tests.support.api import eventually

SETTLING = {b"bot", b"tally", b"directory", b"rating", b"tournament", b"tournament_result"}


class Fault(NamedTuple):
    name: str
    ended: float


@dataclass
class Evidence:
    logs: dict  # a match's id: its entries
    acknowledged: list
    feeds: list
    surprises: list  # answers that no fault excuses, such as a 500
    faults: list
    stopped: float  # when the people stopped playing
    witnessed: dict  # a move's match, seat and `asked`: its entry on the replica when acknowledged
    replica: dict  # the logs, as the replica has them in the end
    live: dict = field(default_factory=dict)  # the projections, as the service left them
    rebuilt: dict = field(default_factory=dict)
    tournaments: dict = field(default_factory=dict)  # by id: its state, and `potager check`'s finds


class Witness:
    """Looks for a move on the replica at once: later it would be there, waited for or not."""

    def __init__(self, replica):
        self._replica, self.found = replica, {}

    def __call__(self, move):
        for entry in read(self._replica, move.match, move.asked + 1):
            if (entry.seat, entry.asked) == (move.seat, move.asked):
                self.found[move[:3]] = entry

    def logs(self, ids):
        return {id: read(self._replica, id) for id in ids}


def read(log, match, first=1):
    def once_loaded():
        with suppress(BusyLoadingError):
            return [log.read(match, first)]

    return eventually(once_loaded)[0]


def has_ended(entry):
    return entry.events[-1]["type"] == "ended"


def wait_for_play(app, crowd, since, timeout):
    """Until every table has made two entries: the first may have been under way already."""

    def went_on(id):
        last = id and app.log.last(id)
        if not last or has_ended(last):
            return bool(last)
        return last.seq > 1 and seconds(app.log.read(id, last.seq - 1, limit=1)[0].at) > since

    def all_went_on():
        with suppress(RedisError):
            return all(map(went_on, crowd.playing))

    with suppress(AssertionError):
        return eventually(all_went_on, timeout)
    return False


def gather_finished(app, crowd, faults, witness, but):
    """Evidence on the matches whose feeds have all ended, while play goes on at other tables."""
    feeds = [feed for feed in crowd.feeds if feed.match not in but]
    going = {feed.match for feed in feeds if not feed.seen or not _is_last(feed.seen[-1])}
    ids = {feed.match for feed in feeds} - going - set(crowd.playing)
    return Evidence(
        logs={id: read(app.log, id) for id in ids},
        acknowledged=[move for move in crowd.acknowledged if move.match in ids],
        feeds=[feed for feed in feeds if feed.match in ids],
        surprises=[],
        faults=faults,
        stopped=time(),
        witnessed=witness.found,
        replica=witness.logs(ids),
    )


def _is_last(message):
    return message["events"][-1]["type"] == "ended"


def gather(app, crowd, faults, witness=None, timeout=90):  # past the longest lease
    stopped = time()
    crowd.stop_playing()

    def is_quiet():
        return not SETTLING & set(_work_left(app))

    def feeds_caught_up():
        lasts = ((feed, app.log.last(feed.match)) for feed in crowd.feeds)
        return all(not last or len(feed.seen) >= last.seq for feed, last in lasts)

    for settled in (is_quiet, feeds_caught_up):
        with suppress(AssertionError):  # what is then amiss is for the checker to say
            eventually(settled, timeout)
    logs = {id: app.log.read(id) for id in app.log.matches()}
    replica = witness.logs(logs) if witness else {}
    tournaments = {
        id: (app.tournaments.load(id).state, list(checking.faults(app, id)))
        for id in app.tournaments.log.matches()
    }
    live = _projections(app)
    for key in live:
        app.redis.delete(key)
    rebuilding.rebuild(app)
    return Evidence(
        logs=logs,
        acknowledged=crowd.acknowledged,
        feeds=crowd.feeds,
        surprises=crowd.surprises,
        faults=faults,
        stopped=stopped,
        witnessed=witness.found if witness else {},
        replica=replica,
        live=live,
        rebuilt=_projections(app),
        tournaments=tournaments,
    )


def _work_left(app):
    for key in app.redis.scan_iter("potager:{p??}:outbox", 1000):
        for marker in app.redis.zrange(key, 0, -1):
            yield marker.split(b":")[1]


def _projections(app):
    found = (key for pattern in PROJECTIONS for key in app.redis.scan_iter(pattern, 1000))
    contents = {
        key: KINDS[app.redis.type(key).decode()].read(app.redis, key)
        for key in found
        if not key.endswith(b":version")
    }
    for name, value in (rows := contents.get(ROWS.encode(), {})).items():
        if name.endswith(b":in"):  # a set, written in any order
            rows[name] = sorted(value.split())
    return contents
