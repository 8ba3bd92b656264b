"""`potager restore`."""

from pathlib import Path

import click

from service.cli import _store
from service.cli._progress import bar
from service.cli.rebuild import rebuild
from service.ops import backup


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--incomplete", is_flag=True, help="Take what there is of a file that is not whole.")
@_store.data_option
@_store.url_option
def command(file: Path, incomplete: bool, data: str | None, redis_url: str | None) -> None:
    """Fill an empty store from a backup, while Potager is stopped."""
    rows = _check(file, incomplete)
    with _store.opened(data, redis_url, create=True) as app:
        with bar("Restoring keys", rows) as advance:
            backup.restore(app.redis, file, advance)
        try:
            rebuild(app)
        except click.ClickException:
            backup.finish(app.redis)  # one damaged log is no reason to keep the others from play
            raise
        backup.finish(app.redis)
    click.echo(f"Restored {file}.")


def _check(file: Path, incomplete: bool) -> int:
    """Before a store is opened, so that a refusal leaves not even a folder."""
    if not file.is_file():  # a pipe cannot be read twice
        raise click.ClickException(f"{file} is not an ordinary file.")
    with bar("Checking keys") as advance:
        rows, is_whole = backup.check(file, advance)
    way_on = "Nothing was restored. Use another copy, or add --incomplete to take what it has."
    if is_whole is False and not incomplete:
        raise click.ClickException(f"{file} has been cut short or changed. {way_on}")
    if is_whole is None and not incomplete:
        if backup.lacks_players(file):
            raise click.ClickException(
                f"{file} seems to be cut short, since players are missing from its end. {way_on}"
            )
        click.echo(
            f"Warning: {file} is from an earlier release and has been unpacked, so nothing proves"
            " that it is whole. It has every player whom its matches name.",
            err=True,
        )
    return rows
