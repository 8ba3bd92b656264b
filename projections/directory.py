"""Lists of matches. The directory can be dropped at any time and rebuilt from the streams."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, islice, product
from operator import itemgetter
from typing import Any, NamedTuple

import orjson
from redis import Redis

from events import keys
from events.pausing import pause
from events.redaction import SPECTATOR
from games.catalog import GAMES
from games.contract import Json, Seat
from games.match import OPEN, PUZZLE, Match, Sitter
from games.places import is_draw, places, places_in
from projections.history import History
from projections.view import summary

ROWS, INDEX = keys.shared("directory:rows"), keys.shared("directory:index")
BATCH = 500
AFTER_ALL = 10**15  # a seq that no log reaches

# Every list is a range of one sorted set, whose members read "<list>|<time>|<match id>".
# A row remembers its seq and its members: a late update is ignored, a newer one replaces them.
UPSERT = """
local rows, index = KEYS[1], KEYS[2]
for i = 1, #ARGV, 4 do
  local id, seq, row, members = unpack(ARGV, i, i + 3)
  local had, old = string.match(redis.call('HGET', rows, id .. ':in') or '0 ', '(%d+) (.*)')
  if tonumber(had) <= tonumber(seq) then
    for member in string.gmatch(old, '%S+') do redis.call('ZREM', index, member) end
    for member in string.gmatch(members, '%S+') do redis.call('ZADD', index, 0, member) end
    redis.call('HSET', rows, id, row, id .. ':in', seq .. ' ' .. members)
  end
end
"""


class Row(NamedTuple):
    summary: Json
    players: list[str | None]

    @classmethod
    def parse(cls, raw: bytes) -> "Row":
        shown, players = orjson.loads(raw)
        if "places" not in shown:  # an earlier release stored the row
            sitters = [Sitter(**sitter) for sitter in shown["players"]]
            shown["places"] = places(shown["status"], sitters, shown["scores"], shown["winners"])
        return cls(shown, players)

    def seat_of(self, player: str) -> Seat | None:
        return self.players.index(player) if player in self.players else None


class Update(NamedTuple):
    id: str
    seq: int
    row: bytes
    members: str

    @classmethod
    def of(cls, history: History) -> "Update":
        id, match = history.id, history.match
        row = orjson.dumps([summary(id, history.known_to(SPECTATOR)), match.players])
        # Sorted, since a set's order differs between processes, and a rebuild must give the same.
        members = " ".join(f"{name}|{match.at}|{id}" for name in sorted(_lists(match)))
        return cls(id, match.seq, row, members)


class Page(NamedTuple):
    rows: list[Row]
    next: str | None


def public(status: str | None = None, game: str | None = None) -> str:
    return f"public/{status or ''}/{game or ''}"


def of_player(player: str, *, ended: bool) -> str:
    return f"{player}/{'ended' if ended else 'live'}"


def challenged(player: str) -> str:
    return f"{player}/challenged"


def public_past(player: str) -> str:
    """What a profile shows to anyone."""
    return f"{player}/public"


def bots_only(creator: str | None = None) -> str:
    """Matches in play that no person sits in."""
    return f"bots/{creator or ''}"


def finished(player: str, game: str) -> str:
    """Those that the player played to the end, but for puzzles."""
    return f"{player}/finished/{game}"


def puzzles(player: str, game: str) -> str:
    return f"{player}/puzzles/{game}"


def against_bots(player: str, game: str, level: str, *, won: bool) -> str:
    """Whole matches with no other person, in which a bot of this level sat."""
    return f"{player}/{'won' if won else 'lost'}/{game}/{level}"


def _lists(match: Match) -> Iterator[str]:
    if match.visibility == "public":
        for status, game in product((None, match.status), (None, match.game_id)):
            yield public(status, game)
        if match.ended:
            yield from map(public_past, filter(None, match.players))
    for player in {match.creator, *match.players}:
        if player:
            yield of_player(player, ended=match.ended)
    yield from (challenged(each.player) for each in match.kept.values() if each.player)
    if not match.ended and all(sitter.bot for sitter in match.sitters):
        yield from {bots_only(), bots_only(match.creator)}
    for seat, player in enumerate(match.players):
        if player:
            yield from _progress_lists(match, seat, player)


def _progress_lists(match: Match, seat: Seat, player: str) -> Iterator[str]:
    if match.origin_kind == PUZZLE:
        yield puzzles(player, match.game_id)
    elif placed := places_in(match):
        yield finished(player, match.game_id)
        if len(match.people) == 1 and not match.from_position:
            won = placed[seat] == 1 and not is_draw(placed)
            for level in {sitter.bot for sitter in match.sitters if sitter.bot}:
                yield against_bots(player, match.game_id, level, won=won)


def _first_page(rows: Iterator[tuple[str, Row]], size: int) -> Page:
    found = list(islice(rows, size + 1))
    next = found[size - 1][0] if len(found) > size else None
    return Page([row for _, row in found[:size]], next)


class Directory:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._upsert = redis.register_script(UPSERT)

    def update(self, history: History) -> None:
        self.write([Update.of(history)])

    def write(self, updates: Iterable[Update]) -> None:
        self._upsert([ROWS, INDEX], list(chain.from_iterable(updates)))

    def remove(self, id: str) -> None:
        """An empty row that is in no list, and that no late update can replace."""
        self._upsert([ROWS, INDEX], [id, AFTER_ALL, "", ""])

    def rows_of(self, ids: list[str]) -> list[Row | None]:
        stored: Any = self._redis.hmget(ROWS, ids) if ids else []
        return [Row.parse(raw) if raw else None for raw in stored]

    def page(self, name: str, cursor: str | None = None, size: int = 50) -> Page:
        """Part of a list, latest activity first."""
        return _first_page(self._rows(name, cursor, size + 1), size)

    def search(
        self, names: Iterable[str], wanted: Callable[[Row], bool], cursor: str | None, size: int
    ) -> Page:
        """Part of the wanted rows of several lists, each once, latest activity first."""
        lists = (self._rows(name, cursor, BATCH) for name in names)
        merged = heapq.merge(*lists, key=itemgetter(0), reverse=True)
        distinct = (next(same) for _, same in groupby(merged, key=itemgetter(0)))
        return _first_page(((at, row) for at, row in distinct if wanted(row)), size)

    def rows(self, name: str) -> list[Row]:
        """All of a short list, latest activity first."""
        return [row for _, row in self._rows(name, None, BATCH)]

    def ids(self, name: str) -> list[str]:
        return [row.summary["id"] for row in self.rows(name)]

    def ids_in_each(self, names: Iterable[str]) -> list[list[str]]:
        """Several short lists in one round trip, oldest activity first. It reads no row."""
        pipeline = self._redis.pipeline(transaction=False)
        for name in names:
            pipeline.zrangebylex(INDEX, f"[{name}|", f"({name}|~")
        return [[each.decode().rpartition("|")[2] for each in ids] for ids in pipeline.execute()]

    def scan_open(self, cursor: int) -> tuple[list[str], int]:
        """The open tables in one batch of all rows, and the next cursor. 0 begins and ends it."""
        found: Any = self._redis.hscan(ROWS, cursor, count=BATCH)
        cursor, fields = found
        stored = (raw for field, raw in fields.items() if not field.endswith(b":in"))
        rows = (Row.parse(raw) for raw in stored if raw)  # a removed match's is empty
        return [row.summary["id"] for row in rows if row.summary["status"] == OPEN], cursor

    def size(self, name: str) -> int:
        """As `count`, for a list of one game. It reads no row, so the list may be long."""
        size: Any = self._redis.zlexcount(INDEX, f"[{name}|", f"({name}|~")
        return int(size)

    def count(self, name: str) -> int:
        return len(self.ids(name))

    def _rows(self, name: str, cursor: str | None, batch: int) -> Iterator[tuple[str, Row]]:
        """Each row after the cursor, with its own cursor. A removed game's rows are skipped."""
        while True:
            start = f"({name}|{cursor or '~'}"
            members: Any = self._redis.zrevrangebylex(INDEX, start, f"[{name}|", 0, batch)
            cursors = [member.decode().partition("|")[2] for member in members]
            ids = [each.partition("|")[2] for each in cursors]
            stored: Any = self._redis.hmget(ROWS, ids) if ids else []
            for cursor, raw in zip(cursors, stored, strict=True):
                if raw and (row := Row.parse(raw)).summary["game"] in GAMES:
                    yield cursor, row
            if len(members) < batch:
                return
            pause()

    def drop(self) -> None:
        self._redis.delete(ROWS, INDEX)
