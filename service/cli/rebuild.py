"""`potager rebuild`."""

from functools import partial

import click

from service.cli._progress import bar
from service.cli._store import with_store
from service.ops import logs, rebuilding
from service.store.potager import Potager
from service.wiring import build


@click.command()
@with_store
def command(app: Potager) -> None:
    """Make the lists, the leaderboards and the outbox again from the logs, even while serving."""
    rebuild(app)
    click.echo("Rebuilt the lists, the leaderboards and the outbox.")


def rebuild(app: Potager) -> None:
    logs.configure("rebuild")
    progress = partial(bar, "Rebuilding matches")
    if unreadable := rebuilding.rebuild(app, progress, partial(build, app.settings)):
        ids = ", ".join(unreadable)
        raise click.ClickException(f"Leaderboards were skipped, as these logs are damaged: {ids}.")
