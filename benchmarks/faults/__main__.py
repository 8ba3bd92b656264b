"""`python -m benchmarks.faults`."""

import sys
from collections import defaultdict
from itertools import cycle, islice
from random import Random
from statistics import median
from tempfile import mkdtemp

import click

from benchmarks.faults import checker, planted
from benchmarks.faults.evidence import has_ended
from benchmarks.faults.faults import FATAL, FAULTS
from benchmarks.faults.run import run


@click.command()
@click.option("--faults", "count", type=click.IntRange(1, 5000), default=200, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--only", multiple=True, type=click.Choice([*FAULTS, *FATAL]))
def main(count, seed, only):
    """Break a service of its own while people and bots play, then check what it promised."""
    names, folder = list(islice(cycle(only or FAULTS), count)), mkdtemp(prefix="potager-faults-")
    Random(seed).shuffle(names)
    click.echo(f"The store and the processes' logs are in {folder}.", err=True)
    evidence, answers = run(folder, names, seed, tell=lambda line: click.echo(line, err=True))
    _report(evidence, answers)
    if failures := checker.failures(evidence):
        click.echo("\n".join(failures))
        sys.exit(1)
    missed = planted.unnoticed(evidence)
    click.echo(f"Every check passed. Planted faults missed: {', '.join(missed) or 'none'}.")
    sys.exit(bool(missed))


def _report(evidence, answers):
    longest = dict.fromkeys(evidence.faults, 0)
    for _, fault, wait in checker.waits(evidence):
        if fault:
            longest[fault] = max(longest[fault], wait)
    by_name = defaultdict(list)
    for fault, wait in longest.items():
        by_name[fault.name].append(wait)
    click.echo("| fault | count | median wait, s | longest, s |\n| --- | ---: | ---: | ---: |")
    for name, waits in [*sorted(by_name.items()), ("all", list(longest.values()))]:
        click.echo(f"| {name} | {len(waits)} | {median(waits):.1f} | {max(waits):.1f} |")
    entries = [entry for log in evidence.logs.values() for entry in log]
    counts = {
        "matches": len(evidence.logs),
        "finished": sum(map(has_ended, entries)),
        "entries": len(entries),
        "acknowledged moves": len(evidence.acknowledged),
        "tallies": sum(event["type"] == "tallied" for entry in entries for event in entry.events),
        "tournaments": sum(state.has_ended for state, _ in evidence.tournaments.values()),
        "feeds": len(evidence.feeds),
        "feed messages": sum(len(feed.seen) for feed in evidence.feeds),
        "longest wait of any match, s": round(max(wait for *_, wait in checker.waits(evidence)), 1),
    }
    click.echo(f"{counts}\nAnswers, and connections cut: {answers}")


main()
