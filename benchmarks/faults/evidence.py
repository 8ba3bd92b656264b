"""What a run leaves for the checker."""

from contextlib import suppress
from dataclasses import dataclass
from time import time
from typing import NamedTuple

from redis import RedisError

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
    live: dict  # the projections, as the service left them
    rebuilt: dict
    tournaments: dict  # a tournament's id: its state, and what `potager check` finds in it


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


def gather(app, crowd, faults, timeout=60):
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
    tournaments = {
        id: (app.tournaments.load(id).state, list(checking.faults(app, id)))
        for id in app.tournaments.log.matches()
    }
    live = _projections(app)
    for key in live:
        app.redis.delete(key)
    rebuilding.rebuild(app)
    told = (crowd.acknowledged, crowd.feeds, crowd.surprises)
    return Evidence(logs, *told, faults, stopped, live, _projections(app), tournaments)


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
    for field, value in (rows := contents.get(ROWS.encode(), {})).items():
        if field.endswith(b":in"):  # a set, written in any order
            rows[field] = sorted(value.split())
    return contents
