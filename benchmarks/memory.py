"""What `potager serve` holds, idle and with hard bots playing: python -m benchmarks.memory"""

from collections import Counter
from contextlib import suppress
from itertools import cycle
from time import monotonic, sleep

import click
import psutil

from benchmarks.speed.servers import serve
from service.settings import Settings
from tests.support.api import Client
from tests.support.processes import Server

GAMES = ("herbalism", "artichokes")
SETTLE_SECONDS = 20


def megabytes(server: Server) -> Counter[str]:
    """The proportional set size of each kind of process."""
    sizes: Counter[str] = Counter()
    for process in [psutil.Process(server.process.pid), *server.children()]:
        with suppress(psutil.NoSuchProcess):
            is_web = "service.server.webserver" in process.cmdline()
            sizes["web" if is_web else process.name()] += process.memory_full_info().pss / 1e6
    return sizes


def report(when: str, sizes: Counter[str]) -> None:
    parts = ", ".join(f"{name} {size:.0f}" for name, size in sizes.items())
    click.echo(f"{when}: {sizes.total():.0f} MB ({parts})")


def keep_playing(host: Client, tables: list[dict | None]) -> int:
    """Start a match at each table that has none. Gives how many had ended."""
    ended = 0
    for (index, match), game in zip(enumerate(tables), cycle(GAMES)):
        if not match or host.view(match)["status"] != "playing":
            ended += bool(match)
            tables[index] = host.create(game, ["bot:hard"] * 4)
    return ended


@click.command(help=__doc__)
@click.option("--tables", default=20, show_default=True)
@click.option("--minutes", default=10, show_default=True)
def main(tables: int, minutes: int) -> None:
    with serve(bot_pace=Settings.bot_pace) as server:
        sleep(SETTLE_SECONDS)
        report("idle", megabytes(server))
        host, playing, ended = server.api.player(), [None] * tables, 0
        bots = set()
        for minute in range(1, minutes + 1):
            most, until = Counter[str](), monotonic() + 60
            while monotonic() < until:
                ended += keep_playing(host, playing)
                most = max(most, megabytes(server), key=Counter.total)
                bots |= {child.pid for child in server.children() if child.name() == "bots"}
                sleep(2)
            report(f"most in minute {minute}", most)
        replaced = len(bots) - Settings.bot_processes
        click.echo(f"{ended} matches ended, and {replaced} bot workers were replaced.")


if __name__ == "__main__":
    main()
