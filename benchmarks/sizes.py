"""The memory that Redis gives to a finished match: python -m benchmarks.sizes"""

from random import Random
from statistics import median, quantiles

import click
from redis import Redis

from bots.catalog import KITS
from bots.contract import Decision
from events import keys
from events.entry import iso
from events.log import Log
from games import commands
from games.catalog import GAMES
from games.commands import Plan
from projections.offline import OfflineMatch
from tests.support.processes import redis_server


class Timed(OfflineMatch):
    """Moves come at uneven times, which pack less well than the offline match's steady ticks."""

    def __init__(self, plan, random):
        self._random, self._time = random, 1.8e9
        super().__init__(plan, random.randbytes(32).hex(), random.randbytes(8).hex())

    def _now(self):
        self._time += self._random.expovariate(1 / 8)
        return iso(self._time)


def play(game, seats, level, random):
    table = Timed(Plan(game, ["open"] * seats), random)
    for seat in range(seats):
        table.run(lambda match, seat=seat: commands.join(match, random.randbytes(8).hex(), seat))
    while not table.match.ended:
        if table.match.awaits_tally:
            table.run(commands.tally)
            continue
        seat = next(iter(table.match.questions))
        legal = table.match.game.legal(table.match.table, seat)
        decision = Decision(seat, table.history.seen_by(seat), legal, random)
        table.act(seat, KITS[game].bot(level).choose(decision))
    return table.entries


def measure(redis, entries):
    log, id = Log(redis), "0123456789abcdef"
    redis.flushall()
    for last, entry in zip([None, *entries], entries, strict=False):
        log.append(id, last, [entry], {})
    stream = redis.memory_usage(keys.log(id), samples=0)
    log.pack(id, entries)
    assert log.read(id) == entries
    return len(entries), stream, redis.memory_usage(keys.packed(id))


@click.command()
@click.option("--matches", default=40, type=click.IntRange(2), help="For each row.")
@click.option("--level", default="normal", type=click.Choice(["easy", "normal"]))
def main(matches, level):
    click.echo("| game | seats | entries | stream | packed | packed, 9 in 10 under |")
    with redis_server() as url, Redis.from_url(url, protocol=2) as redis:
        for game in GAMES.values():
            for seats in game.seats:
                played = (play(game.id, seats, level, Random(n)) for n in range(matches))
                lengths, streams, packs = zip(*(measure(redis, p) for p in played), strict=True)
                figures = *map(median, (lengths, streams, packs)), quantiles(packs, n=10)[-1]
                cells = " | ".join(f"{figure:,.0f}" for figure in figures)
                click.echo(f"| {game.id} | {seats} | {cells} |")


if __name__ == "__main__":
    main()
