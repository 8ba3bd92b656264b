"""`potager verify`: check a record, with no server and no store."""

from collections import deque
from pathlib import Path

import click

from games.places import places_in
from service.records.reading import MOST_BYTES, read
from service.records.verifying import verify
from service.validation.problems import Problem


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False, path_type=Path))
def command(file: Path) -> None:
    """Check an exported record against its commitment and the rules.

    Exits 0 if it is sound. Otherwise exits 1, naming the first entry at fault.
    """
    try:
        with click.open_file(file, "rb") as opened:
            record = read(opened.read(MOST_BYTES + 1))
        match = deque(verify(record), maxlen=1).pop().match
    except OSError as error:
        raise click.FileError(str(file), error.strerror) from None
    except Problem as fault:
        raise click.ClickException(str(fault)) from None
    click.echo(
        f"Sound: all {match.seq} entries follow from the seed and the rules.\n"
        f"Game:       {match.game.title}, rules version {match.rules}\n"
        f"Result:     {match.status} in round {max(match.round, 1)}, scores {match.scores}\n"
        f"Places:     {places_in(match) or 'none'}\n"
        f"Commitment: {match.commitment}"
    )
    if match.from_position:
        click.echo("The first round started from a set position, not from a fair deal.")
