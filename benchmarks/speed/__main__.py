"""python -m benchmarks.speed [PART…]: all parts, or those named. Needs Node.js, npm and Linux."""

import subprocess
from collections import defaultdict
from collections.abc import Callable
from statistics import median

import click
from rich import print
from rich.table import Table

from benchmarks.speed import browser, chart, growth, rules, spreading
from benchmarks.speed.servers import HERE, SERVERS, load, potager

SECONDS = 8
SPECTATORS = 1000

Figures = dict[str, dict[str, list[float]]]  # measure, then product, then one figure a run


def race(runs: int) -> None:
    """Each server in turn, freshly started, on the same cores as the generator."""
    figures: Figures = defaultdict(lambda: defaultdict(list))
    for _ in range(runs):
        for name, start in SERVERS.items():
            with start() as server:
                watched = load(server, "spectators", SPECTATORS)
                paced = load(server, "paced", SECONDS)
                flat_out = load(server, "flat_out", SECONDS)
            for measure, figure in {
                "moves/s": flat_out["rate"],
                "server CPU a move, ms": 1000 * flat_out["cpu"] / flat_out["moves"],
                "generator's load, cores": flat_out["generator"],
                "median at 200 moves/s, ms": paced["median"],
                "99th percentile at 200 moves/s, ms": paced["p99"],
                "moves/s reached in that run": paced["rate"],
                "one move to 1,000 spectators, ms": watched["median"],
                "memory a spectator, KB": watched["memory"] / 1024 / SPECTATORS,
            }.items():
                figures[measure][name].append(figure)
        figures["rules alone, actions/s"]["Potager"].append(rules.ours(2))
        figures["rules alone, actions/s"]["in memory"].append(rules.peers(2))

    table = Table(f"median (least to most) of {runs}", *SERVERS)
    for measure, products in figures.items():
        table.add_row(measure, *(_spread(products.get(name)) for name in SERVERS))
    print(table)
    chart.draw(figures)


def _spread(figures: list[float] | None) -> str:
    if not figures:
        return ""
    digits = 0 if median(figures) >= 100 else 1 if median(figures) >= 3 else 2
    middle, least, most = (f"{pick(figures):,.{digits}f}" for pick in (median, min, max))
    return f"{middle} ({least} to {most})"


def crowd(runs: int) -> None:
    with potager() as server:
        print("10,000 spectators:", load(server, "spectators", 10_000))


def bots(runs: int) -> None:
    figures = growth.bots()
    print("A bot's move, ms:", figures.pop("move"))
    print("A match, s:", {game: _spread(times) for game, times in figures.items()})


PARTS: dict[str, Callable[[int], None]] = {
    "race": race,
    "crowd": crowd,
    "browser": browser.report,
    "bystander": lambda runs: print(spreading.bystander()),
    "cluster": lambda runs: print(spreading.cluster()),
    "long": lambda runs: print(growth.long_matches()),
    "directory": lambda runs: print(growth.big_directories()),
    "bots": bots,
    "backlog": lambda runs: print(growth.backlog()),
    "idle": lambda runs: print(growth.idle()),
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--runs", default=5, help="How many times the race is run, and the browser's part.")
def main(parts: tuple[str, ...], runs: int) -> None:
    if not (HERE / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-package-lock", "--silent"], cwd=HERE, check=True)
    for part in parts or PARTS:
        PARTS[part](runs)


main()
