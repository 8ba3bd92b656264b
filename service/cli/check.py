"""`potager check`."""

from collections.abc import Callable, Iterable, Iterator

import click
from redis import RedisError

from games.catalog import GAMES
from projections.history import game_of
from service.cli._progress import track
from service.cli._store import with_store
from service.records.verifying import verify_log
from service.store.potager import Potager
from service.tournaments import checking
from service.validation.problems import Problem


@click.command()
@with_store
def command(app: Potager) -> None:
    """Replay every log against the rules, and list work that keeps failing. Changes nothing."""
    matches = sorted(set(app.log.matches()))
    faults = [
        f"Match {id}: {fault}"
        for id in track("Checking", matches)
        for fault in _faults(_match, app, id)
    ]
    tournaments = sorted(set(app.tournaments.log.matches()))
    faults += [
        f"Tournament {id}: {fault}"
        for id in tournaments
        for fault in _faults(checking.faults, app, id)
    ]
    faults += [
        f"Match {marker.subject}: its {marker.kind} task is failing ({count} in a row)."
        for marker, count in sorted(app.outbox.failing().items())
    ]
    for fault in faults:
        click.echo(fault)
    if tournaments:
        click.echo(f"Tournaments checked: {len(tournaments)}.")
    click.echo(f"Matches checked: {len(matches)}. Faults: {len(faults)}.")
    if faults:
        raise SystemExit(1)


def _faults(check: Callable[[Potager, str], Iterable[str]], app: Potager, id: str) -> Iterator[str]:
    try:
        yield from check(app, id)
    except Problem as fault:
        yield str(fault)
    except RedisError:
        raise
    except Exception as error:
        yield f"Its log cannot be read ({type(error).__name__})."


def _match(app: Potager, id: str) -> list[str]:
    """A fault is raised, since the replay cannot go past it."""
    entries = app.log.read(id)
    if (game := game_of(entries[0])) in GAMES:
        verify_log(entries)
    else:
        click.echo(f"Match {id}: not checked, since its game, {game}, has been removed.")
    return []
