"""Ratings: a fold of finished matches, in the order in which they ended.

Results may arrive late, twice or at once. The stored ratings are the fold of all those counted.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from types import MappingProxyType
from typing import Any, NamedTuple

import orjson
from redis import Redis

from events import keys
from events.log import Log
from games.contract import Seat
from games.match import Match
from games.places import places_in
from projections.history import History
from projections.programs import is_program
from projections.recap import idle_seats

PAGE = 200

Ranking = tuple[tuple[str, int], ...]  # each player, and how many did better

# A result and the ratings that follow from it are written together, and only by a writer who
# has seen every earlier write.
WRITE = """
local version, results, ratings, board = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
if (redis.call('GET', version) or '') ~= ARGV[1] then return 0 end

if ARGV[2] == 'replace' then redis.call('UNLINK', results, ratings, board) end
local last = 3 + tonumber(ARGV[3])
for i = 4, last do redis.call('SADD', results, ARGV[i]) end
for i = last + 1, #ARGV, 3 do
  redis.call('HSET', ratings, ARGV[i], ARGV[i + 1])
  redis.call('ZADD', board, ARGV[i + 2], ARGV[i])
end
return redis.call('INCR', version)
"""


class Result(NamedTuple):
    """How those who are rated in a match placed among themselves. Results sort by time."""

    at: str
    match: str
    places: Ranking

    def dump(self) -> bytes:
        return orjson.dumps(tuple(self))

    @classmethod
    def parse(cls, raw: bytes) -> "Result":
        at, match, places = orjson.loads(raw)
        return cls(at, match, tuple(map(tuple, places)))


class Rating(NamedTuple):
    mu: float = 25
    sigma: float = 25 / 3
    matches: int = 0
    wins: int = 0
    latest: str = ""  # when the last match counted ended

    @property
    def lower_bound(self) -> float:
        """The skill that the player almost surely has, by which the board is ordered."""
        return self.mu - 3 * self.sigma


NONE_FIXED: Mapping[str, Rating] = MappingProxyType({})


def ranked(places: Sequence[tuple[str, int]]) -> Ranking:
    """Some seats' places among themselves. Empty unless it puts one above another."""
    order = tuple((who, sum(other < place for _, other in places)) for who, place in places)
    return order if any(better for _, better in order) else ()


def ranking(match: Match, left_out: Container[Seat] = ()) -> Ranking:
    """The people's `places` among themselves."""
    places = places_in(match)
    if not places or not match.rated:
        return ()
    people = [
        (player, places[seat])
        for seat, player in enumerate(match.players)
        if player and not is_program(player) and seat not in left_out
    ]
    return ranked(people)


def result_of(log: Log, history: History) -> Result | None:
    """What a match adds to the people's ratings. One who never made a move takes no place."""
    match = history.match
    if not ranking(match):  # which spares most matches a reading of their earlier rounds
        return None
    order = ranking(match, idle_seats(log, history))
    return Result(match.at, history.id, order) if order else None


def fold(
    results: Iterable[Result], start: Mapping[str, Rating], fixed: Mapping[str, Rating] = NONE_FIXED
) -> dict[str, Rating]:
    """Those who are `fixed` move the others' ratings, but their own stay, and are left out."""
    from openskill.models import PlackettLuce

    model, ratings = PlackettLuce(), dict(start)
    for result in sorted(results):
        before = [fixed.get(player) or ratings.get(player, Rating()) for player, _ in result.places]
        teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
        after = model.rate(teams, ranks=[place for _, place in result.places])
        for (player, place), old, (new,) in zip(result.places, before, after, strict=True):
            if player not in fixed:
                wins = old.wins + (place == 0)
                ratings[player] = Rating(new.mu, new.sigma, old.matches + 1, wins, result.at)
    return ratings


class Ratings:
    """One board: a game's people, or its programs."""

    def __init__(self, redis: Redis, name: str, fixed: Mapping[str, Rating] = NONE_FIXED) -> None:
        self.name, self.fixed = name, fixed
        self._redis, self._script = redis, redis.register_script(WRITE)
        self._keys = [
            keys.shared(f"ratings:{name}:{part}")
            for part in ("version", "results", "players", "board")
        ]
        self._version, self._results, self._players, self._board = self._keys

    def count(self, result: Result) -> None:
        """Do nothing if the match is counted already, even if it was with other places."""
        while True:
            version = self._redis.get(self._version)
            if self._redis.sismember(self._results, result.dump()):  # type: ignore[arg-type]
                return
            before = self.of([player for player, _ in result.places])
            # Matches with no player in common can be counted in any order.
            if all(rating.latest < result.at for rating in before.values()):
                after = fold([result], before, self.fixed)
            else:
                counted = self._counted()
                if any(other.match == result.match for other in counted):
                    return
                after = fold({result, *counted}, {}, self.fixed)
            if self._write(version, "add", [result], after):
                return

    def replace(self, results: set[Result], is_true: Callable[[Result], bool]) -> None:
        """Start again from these results, plus any counted meanwhile that `is_true` confirms."""
        while True:
            version = self._redis.get(self._version)
            results = results | set(filter(is_true, self._counted() - results))
            if self._write(version, "replace", list(results), fold(results, {}, self.fixed)):
                return

    def discount(self, match: str) -> None:
        """Make the board what it would be if this match had never been counted."""
        if any(self._redis.sscan_iter(self._results, f'*"{match}"*', count=1000)):
            self.replace(set(), lambda result: result.match != match)

    def of(self, players: list[str]) -> dict[str, Rating]:
        rows: Any = self._redis.hmget(self._players, players) if players else []
        found = zip(players, rows, strict=True)
        return {player: Rating(*orjson.loads(row)) for player, row in found if row}

    def best_first(self) -> Iterator[dict[str, Rating]]:
        """The board, a page at a time."""
        for first in count(0, PAGE):
            players: Any = self._redis.zrevrange(self._board, first, first + PAGE - 1)
            if not players:
                return
            yield self.of([player.decode() for player in players])

    def _counted(self) -> set[Result]:
        return set(map(Result.parse, self._redis.sscan_iter(self._results, count=1000)))

    def _write(
        self, version: object, how: str, results: list[Result], ratings: Mapping[str, Rating]
    ) -> bool:
        rows = ((player, orjson.dumps(tuple(r)), r.lower_bound) for player, r in ratings.items())
        args: list[Any] = [version or "", how, len(results), *map(Result.dump, results)]
        args += chain.from_iterable(rows)
        return bool(self._script(self._keys, args))
