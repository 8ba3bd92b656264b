"""`potager admin`: the host's tools."""

import click

from service.cli._store import data_option, url_option
from service.cli.admin import matches, overview, players, prune, reports


@click.group(
    commands=[
        *players.COMMANDS,
        *matches.COMMANDS,
        *reports.COMMANDS,
        *overview.COMMANDS,
        *prune.COMMANDS,
    ]
)
@data_option
@url_option
@click.pass_context
def command(context: click.Context, /, **store: str | None) -> None:
    """Look after players, matches and reports, whether or not Potager is running.

    A PLAYER is an id, a profile's link, or a name that only one player has. A MATCH is an id or
    a link.
    """
    # So that the store may be named before the subcommand as well as after it.
    given = {name: value for name, value in store.items() if value is not None}
    context.default_map = {str(context.invoked_subcommand): given}
