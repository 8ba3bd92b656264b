"""Seeded bot matches, across all options, export, verify and import to the same views.

    python -m benchmarks.records [MATCHES]

It starts a Redis of its own. Times are this process's CPU time.
"""

import sys
from collections import Counter
from time import process_time

from redis import Redis

from service.records.reading import read
from service.records.verifying import verify
from tests.support.api import ok
from tests.support.processes import redis_server
from tests.support.records import differing_views, played, store
from tests.support.service import Service


def measure(service: Service, matches: int) -> Counter[str]:
    totals: Counter[str] = Counter()
    player = service.api.player()
    for number in range(matches):
        match = store(service.app, played(number))
        data = player.get(f"/matches/{match['id']}/export").content
        started = process_time()
        totals["entries"] += sum(1 for _ in verify(read(data)))
        totals["microseconds"] += round((process_time() - started) * 1e6)
        copy = ok(player.post("/imports", content=data), 201)
        totals["differing"] += len(list(differing_views(service.app, match["id"], copy["id"])))
        totals["bytes"] += len(data)
        print(f"\r{number + 1} of {matches}", end="", file=sys.stderr)
    return totals


if __name__ == "__main__":
    matches = int(sys.argv[1]) if sys.argv[1:] else 1000
    with redis_server() as url, Redis.from_url(url, protocol=2) as redis:
        totals = measure(Service(redis), matches)
    entries = totals["entries"]
    print(f"\n{matches} matches, {entries} entries, {totals['differing']} with a differing view")
    print(f"An entry: {totals['bytes'] / entries:.0f} bytes")
    print(f"Reading and verifying it: {totals['microseconds'] / entries / 1000:.2f} ms")
    sys.exit(bool(totals["differing"]))
