"""Making again all that follows from the logs. Nothing is dropped first, so serving can go on."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from time import time
from typing import Any

from redis import RedisError

from events import keys
from events.drafting import Draft
from events.entry import Entry
from events.outbox import Marker
from games.catalog import GAMES
from projections.directory import INDEX, ROWS, Update
from projections.history import History, game_of
from projections.outcome import outline
from projections.ratings import Result
from service.ops.batches import batches, spread
from service.play import due
from service.social import standings
from service.store.potager import Potager
from service.store.tournaments import PUBLIC
from service.validation.problems import NoSuchTournament

# A row lists its own members of the index. Any other is left over from damage.
DROP_STRAYS = """
for _, member in ipairs(ARGV) do
  local listed = redis.call('HGET', KEYS[1], (string.match(member, '.*|(.*)') or '') .. ':in') or ''
  if not string.find(listed .. ' ', ' ' .. member .. ' ', 1, true) then
    redis.call('ZREM', KEYS[2], member)
  end
end
"""

# Given the number of matches, it gives a function that is told how many more are done.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]
Results = list[tuple[str, Result]]

logger = logging.getLogger(__name__)


def rebuild(
    app: Potager,
    progress: Progress = lambda total: nullcontext(lambda done: None),
    build: Callable[[], Potager] | None = None,
) -> list[str]:
    """Returns the matches whose logs could not be read. With `build`, it uses every core."""
    ids = list(set(app.log.matches()))
    results: Results = []
    unreadable: list[str] = []
    with progress(len(ids)) as advance:
        for found, failed in spread(_rebuild_matches, app, ids, build, advance):
            results += found
            unreadable += failed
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
        standings.replace(app, results)
    return unreadable


def _rebuild_matches(app: Potager, ids: list[str]) -> tuple[Results, list[str]]:
    """Reads each log once. Returns what they add to the boards, and those that cannot be read."""
    # Read before the logs: a row that is ahead even so is false, and would shut out every update.
    rows: Any = app.redis.hmget(ROWS, [f"{id}:in" for id in ids])
    updates, unreadable = [], []
    results: Results = []
    for id, row, blob in zip(ids, rows, app.log.blobs(ids), strict=True):
        try:
            entries = app.log.whole(id, blob)
            if not entries or game_of(entries[0]) not in GAMES:
                continue
            history = outline(id, entries)
            if row and not 0 < _seq_of(row) <= history.seq:
                app.redis.hdel(ROWS, f"{id}:in")
            updates.append(Update.of(history))
            results += ((board.name, each) for board, each in standings.results_of(app, history))
            if not blob:
                _call_for_work(app, history, entries[-2] if len(entries) > 1 else None)
        except RedisError:
            raise
        except Exception:
            logger.exception("A log could not be read.", extra={"match": id})
            unreadable.append(id)
    app.directory.write(updates)
    return results, unreadable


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


def _call_for_work(app: Potager, history: History, before: Entry | None) -> None:
    """Set the markers that the last entry set. A task does only what is due, so it is safe."""
    id, match = history.id, history.match
    drafted = Draft(before, history.last, match)
    for kind, when in due.work(drafted, app.settings).items():
        # Nobody is told again of a match that ended long ago.
        if kind == "pack" or not match.ended:
            app.outbox.add(Marker(id, kind), max(when, time()))


def _sweep_directory(app: Potager) -> None:
    for fields in batches(field for field, _ in app.redis.hscan_iter(ROWS, count=1000)):
        pipeline = app.redis.pipeline(transaction=False)
        for field in fields:
            id = field.decode().removesuffix(":in")
            pipeline.exists(keys.log(id), keys.packed(id))
        found = zip(fields, pipeline.execute(), strict=True)
        if gone := [field for field, exists in found if not exists]:
            app.redis.hdel(ROWS, *gone)
    drop_strays = app.redis.register_script(DROP_STRAYS)
    for members in batches(member for member, _ in app.redis.zscan_iter(INDEX, count=1000)):
        drop_strays([ROWS, INDEX], members)
