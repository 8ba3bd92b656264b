"""The subcommands that delete what nobody is likely to miss."""

import click

from service.cli._progress import track
from service.cli.admin.acting import acts, yes_option
from service.cli.admin.matches import seats
from service.cli.admin.players import list_players
from service.cli.admin.printing import table, when
from service.ops.admin import matches, pruning
from service.ops.admin.auditing import Actor
from service.store.potager import Potager

days_option = click.option(
    "--days",
    type=click.IntRange(0, 10_000),
    default=30,
    show_default=True,
    metavar="N",
    help="Spare those that are newer than this.",
)


@click.command()
@days_option
@yes_option
@acts
def prune_players(app: Potager, actor: Actor, days: int, yes: bool) -> None:
    """List the players who never sat down, or with --yes delete them."""
    idle = {account.id: account for account in pruning.idle_players(app, days)}
    list_players(app, idle.values(), "There is no player to prune.")
    if idle and yes:
        deleted = sum(pruning.prune_player(app, actor, idle[id]) for id in track("Pruning", idle))
        click.echo(f"Players deleted: {deleted}.")
    elif idle:
        click.echo(f"Players that would be deleted: {len(idle)}. Add --yes to go ahead.")


@click.command()
@days_option
@yes_option
@acts
def prune_imports(app: Potager, actor: Actor, days: int, yes: bool) -> None:
    """List the old imported records, or with --yes delete them."""
    old = pruning.old_imports(app, days)
    named = zip(old, seats(app, [row for _, row in old]), strict=True)
    lines = ([row.summary["id"], when(at), row.summary["game"], who] for (at, row), who in named)
    table(["ID", "IMPORTED", "GAME", "SEATS"], lines, "There is no import to prune.")
    if old and yes:
        for id in track("Pruning", [row.summary["id"] for _, row in old]):
            matches.remove(app, actor, id, "prune-import")
        click.echo(f"Imports deleted: {len(old)}.")
    elif old:
        click.echo(f"Imports that would be deleted: {len(old)}. Add --yes to go ahead.")


COMMANDS = (prune_players, prune_imports)
