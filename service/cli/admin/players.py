"""The subcommands for players."""

from collections.abc import Iterable

import click

from projections.directory import of_player
from projections.programs import is_program
from service.api.requests import Named
from service.cli.admin.acting import acts, looks, yes_option
from service.cli.admin.printing import quoted, table, when, who
from service.ops.admin import finding, players
from service.ops.admin.auditing import Actor
from service.store.potager import Potager
from service.store.register import Account
from service.validation import shapes

player_argument = click.argument("player")


@click.command()
@click.argument("words", metavar="[NAME OR ID]", nargs=-1)
@click.option("--banned", is_flag=True, help="Only those who are banned.")
@click.option("--muted", is_flag=True, help="Only those who are muted.")
@looks
def find(app: Potager, words: tuple[str, ...], banned: bool, muted: bool) -> None:
    """List the players whose names hold this text, or all of them."""
    found = finding.search(app, " ".join(words))
    wanted = (each for each in found if each.is_banned >= banned and each.is_muted >= muted)
    list_players(app, wanted, "No player was found.")


def list_players(app: Potager, accounts: Iterable[Account], if_empty: str) -> None:
    def row(account: Account) -> list[object]:
        id = account.id
        live, past = (app.directory.size(of_player(id, ended=each)) for each in (False, True))
        marks = {"program": is_program(id), "banned": account.is_banned, "muted": account.is_muted}
        state = ",".join(mark for mark, holds in marks.items() if holds) or "-"
        return [id, when(account.since), account.devices, live, past, state, quoted(account.name)]

    headings = ["ID", "SINCE", "DEVICES", "LIVE", "PAST", "STATE", "NAME"]
    table(headings, map(row, accounts), if_empty)


@click.command()
@player_argument
@click.argument("name")
@acts
def rename(app: Potager, actor: Actor, player: str, name: str) -> None:
    """Change a player's name, in past matches too."""
    account, name = finding.player(app, player), shapes.read(Named(), {"name": name}, "")["name"]
    players.rename(app, actor, account.id, name)
    click.echo(f"Renamed {who(account)} to {quoted(name)}.")


@click.command()
@player_argument
@acts
def mute(app: Potager, actor: Actor, player: str) -> None:
    """Let a player play on, but not chat or choose names."""
    account = finding.player(app, player)
    players.mute(app, actor, account.id)
    click.echo(f"Muted {who(account)}.")


@click.command()
@player_argument
@acts
def unmute(app: Potager, actor: Actor, player: str) -> None:
    """Lift a mute."""
    account = finding.player(app, player)
    players.unmute(app, actor, account.id)
    click.echo(f"Unmuted {who(account)}.")


@click.command()
@player_argument
@click.option("--resign", is_flag=True, help="Also resign their matches in play, for good.")
@acts
def ban(app: Potager, actor: Actor, player: str, resign: bool) -> None:
    """Shut a player out, on every device."""
    account = finding.player(app, player)
    waiting = players.ban(app, actor, account.id, resign=resign)
    click.echo(f"Banned {who(account)}.")
    if waiting:
        click.echo(f"They keep their seats in play, and others may wait at: {', '.join(waiting)}.")
        click.echo("To let bots take those seats for good, ban them again with --resign.")


@click.command()
@player_argument
@acts
def unban(app: Potager, actor: Actor, player: str) -> None:
    """Lift a ban. Their devices work again."""
    account = finding.player(app, player)
    players.unban(app, actor, account.id)
    click.echo(f"Unbanned {who(account)}.")


@click.command()
@player_argument
@acts
def sign_in_link(app: Potager, actor: Actor, player: str) -> None:
    """Print a link that signs one device in as a player. It works once, for a day."""
    click.echo(players.sign_in_link(app, actor, finding.player(app, player).id))


@click.command()
@player_argument
@yes_option
@acts
def delete_player(app: Potager, actor: Actor, player: str, yes: bool) -> None:
    """Delete a player's data, as they could themselves."""
    account = finding.player(app, player)
    if yes:
        players.delete(app, actor, account.id)
    click.echo(f"Deleted {who(account)}." if yes else f"Add --yes to delete {who(account)}.")


COMMANDS = (find, rename, mute, unmute, ban, unban, sign_in_link, delete_player)
