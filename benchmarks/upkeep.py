"""The time that a host waits for rebuild, export, backup and restore: python -m benchmarks.upkeep

Each command runs as a host would run it, on a private store of finished matches between people.
"""

import resource
import subprocess
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import click

from benchmarks.sizes import play
from events import keys
from games.catalog import GAMES
from projections.history import History
from service.server.launcher import store
from service.settings import Settings
from service.store import players
from service.wiring import build
from tests.support.processes import POTAGER, environ

PLAYED = 100  # the rest are copies under other ids: more than any cache of logs holds


def fill(data, matches):
    tables = cycle([(game.id, seats) for game in GAMES.values() for seats in game.seats])
    with store.reach(Settings(data=str(data)), create=True) as settings:
        app, blobs = build(settings), []
        pipeline = app.redis.pipeline(transaction=False)
        for number, table in enumerate(islice(tables, min(matches, PLAYED))):
            id, entries = f"{number:016x}", play(*table, "normal", Random(number))
            app.log.pack(id, entries)
            blobs.append(app.redis.get(keys.packed(id)))
            for player in History(id, entries).match.players:
                pipeline.hset(players.key(player), "name", f"Player {player[:4]}")
        for number, blob in enumerate(islice(cycle(blobs), matches)):
            pipeline.set(keys.packed(f"{number:016x}"), blob)
        pipeline.execute()


def timed(checkout, *arguments):
    """Seconds on the clock, and of CPU in the command, its other processes and its Redis."""
    command = [*POTAGER, *map(str, arguments)]
    began, used = perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, env=environ(checkout), check=True, capture_output=True)
    return perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used


@click.command()
@click.option("--matches", default=10_000, type=click.IntRange(1))
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, resolve_path=True),
    help="Another checkout, whose commands are timed in turn with these.",
)
def main(matches, against):
    checkouts = {"this": None} | ({"other": against} if against else {})
    with TemporaryDirectory() as temporary:
        folders = {name: Path(temporary, name) for name in checkouts}
        for folder in folders.values():
            fill(folder / "data", matches)
        click.echo("| command | checkout | seconds | CPU seconds |")
        for command, *arguments in (
            ["rebuild", "--data", "{}/data"],
            ["export", "--output", "{}/records", "--data", "{}/data"],
            ["backup", "{}/backup", "--data", "{}/data"],
            ["restore", "{}/backup", "--data", "{}/restored"],
        ):
            for name, checkout in checkouts.items():
                words = [word.format(folders[name]) for word in arguments]
                wall, cpu = timed(checkout, command, *words)
                click.echo(f"| {command} | {name} | {wall:.1f} | {cpu:.1f} |")
        records = {(folder / "records").read_bytes() for folder in folders.values()}
        assert [each.count(b"\n") for each in records] == [matches], "The exports differ."


if __name__ == "__main__":
    main()
