"""Making again all that follows from the logs. Nothing is dropped first, so serving can go on."""

import logging
from collections.abc import Callable, Iterable
from time import time
from typing import Any

from redis import RedisError

from events import keys
from events.drafting import Draft
from events.outbox import Marker
from projections.directory import INDEX, ROWS
from projections.history import History, replay
from service.play import due
from service.social import standings
from service.store.potager import Potager
from service.store.tournaments import PUBLIC
from service.validation.problems import NoSuchTournament

# A row lists its own members of the index. Any other is left over from damage.
DROP_IF_STRAY = """
local listed = redis.call('HGET', KEYS[1], string.match(ARGV[1], '[^|]*$') .. ':in') or ''
if not string.find(listed .. ' ', ' ' .. ARGV[1] .. ' ', 1, true) then
  redis.call('ZREM', KEYS[2], ARGV[1])
end
"""

logger = logging.getLogger(__name__)


def rebuild(app: Potager, track: Callable[[set[str]], Iterable[str]] = iter) -> list[str]:
    """Returns the matches whose logs could not be read."""
    unreadable = []
    for id in track(set(app.log.matches())):
        try:
            _rebuild_match(app, id)
        except RedisError:
            raise
        except Exception:
            logger.exception("A log could not be read.", extra={"match": id})
            unreadable.append(id)
    for id in set(app.tournaments.log.matches()):
        try:
            _rebuild_tournament(app, id)
        except NoSuchTournament:  # its game has been removed
            continue
        except RedisError:
            raise
        except Exception:
            logger.exception("A tournament's log could not be read.", extra={"match": id})
            unreadable.append(id)
    _sweep_directory(app)
    if not unreadable:  # ratings depend on every match before them
        standings.rebuild(app)
    return unreadable


def _rebuild_match(app: Potager, id: str) -> None:
    # Read before the log: a row that is ahead even so is false, and would shut out every update.
    row: Any = app.redis.hget(ROWS, f"{id}:in")
    if not (history := replay(app.log, id)):
        return
    if row and not 0 < _seq_of(row) <= history.seq:
        app.redis.hdel(ROWS, f"{id}:in")
    app.directory.update(history)
    _call_for_work(app, history)


def _rebuild_tournament(app: Potager, id: str) -> None:
    tournament = app.tournaments.load(id).state
    known = app.players.names([tournament.organiser, *tournament.entrants])
    app.tournaments.list_in(id, *known, *[PUBLIC] * (tournament.terms.visibility == "public"))
    if not tournament.has_ended:
        app.outbox.add(Marker(id, "tournament"), time())
        for table in tournament.rounds[-1].tables if tournament.rounds else ():
            app.outbox.add(Marker(table.match, "tournament_result"), time())


def _seq_of(row: bytes) -> int:
    seq, space, _ = row.partition(b" ")
    return int(seq) if space and seq.isdigit() else 0


def _call_for_work(app: Potager, history: History) -> None:
    """Set the markers that the last entry set. A task does only what is due, so it is safe."""
    id, match = history.id, history.match
    if match.ended and app.redis.exists(keys.packed(id)):
        return
    before = app.log.read(id, history.seq - 1, history.seq - 1) if history.seq > 1 else [None]
    drafted = Draft(before[0], history.last, match)
    for kind, when in due.work(drafted, app.settings).items():
        # Nobody is told again of a match that ended long ago.
        if kind == "pack" or not match.ended:
            app.outbox.add(Marker(id, kind), max(when, time()))


def _sweep_directory(app: Potager) -> None:
    for field, _ in app.redis.hscan_iter(ROWS, count=1000):
        id = field.decode().removesuffix(":in")
        if not app.redis.exists(keys.log(id), keys.packed(id)):
            app.redis.hdel(ROWS, field)
    drop_if_stray = app.redis.register_script(DROP_IF_STRAY)
    for member, _ in app.redis.zscan_iter(INDEX, count=1000):
        drop_if_stray([ROWS, INDEX], [member])
