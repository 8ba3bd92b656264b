"""The subcommands for matches and their chat."""

from collections.abc import Sequence

import click

from games.catalog import GAMES
from games.contract import Json
from games.match import STATUSES
from projections.directory import Row
from service.cli.admin.acting import acts, looks
from service.cli.admin.printing import quoted, table, when
from service.ops.admin import finding, matches
from service.ops.admin.auditing import Actor
from service.play import lists
from service.store.potager import Potager

match_argument = click.argument("match", callback=lambda _, __, typed: finding.id_in(typed))


@click.command("matches")
@click.option("--status", type=click.Choice(STATUSES, case_sensitive=False))
@click.option("--game", type=click.Choice(GAMES, case_sensitive=False))
@click.option("--player", metavar="PLAYER", help="Only those in which this player has a seat.")
@click.option("--limit", type=click.IntRange(1), default=50, show_default=True, metavar="N")
@looks
def list_matches(
    app: Potager, status: str | None, game: str | None, player: str | None, limit: int
) -> None:
    """List matches, private ones too, latest activity first."""
    seated = finding.player(app, player).id if player else None
    rows, damaged = finding.census(app)
    rows = [
        row
        for row in rows
        if status in (None, row.summary["status"])
        and game in (None, row.summary["game"])
        and (seated is None or seated in row.players)
    ]
    headings = ["ID", "UPDATED", "GAME", "STATUS", "VISIBILITY", "ORIGIN", "SEATS"]
    table(headings, map(_line, lists.listed(app, rows[:limit])), "No match was found.")
    if len(rows) > limit:
        click.echo(f"These are {limit} of {len(rows)}. Raise --limit for more.", err=True)
    if damaged:
        click.echo(f"These logs are damaged: {', '.join(damaged)}.", err=True)


def _line(match: Json) -> list[object]:
    facts = [match[key] for key in ("game", "status", "visibility")]
    origin = match["origin"]["kind"] if match["origin"] else "-"
    return [match["id"], when(match["updated_at"]), *facts, origin, _seats(match)]


def seats(app: Potager, rows: Sequence[Row]) -> list[str]:
    return [_seats(match) for match in lists.listed(app, rows)]


def _seats(match: Json) -> str:
    def seat(sitter: Json) -> str:
        if sitter["bot"]:
            return f"bot:{sitter['bot']}"
        return quoted(sitter["name"]) if sitter["taken"] else "open"

    return ", ".join(map(seat, match["players"]))


@click.command()
@match_argument
@acts
def end_match(app: Potager, actor: Actor, match: str) -> None:
    """End a match now, with no winner and unrated. It can still be replayed."""
    ended = matches.end(app, actor, match)
    click.echo(f"Ended match {match}." if ended else f"Match {match} is over already.")


@click.command()
@match_argument
@acts
def remove_match(app: Potager, actor: Actor, match: str) -> None:
    """Delete a match for good, with its chat and its part in the ratings."""
    matches.remove(app, actor, match)
    click.echo(f"Removed match {match}.")


@click.command()
@match_argument
@looks
def chat(app: Potager, match: str) -> None:
    """Show a table's chat, with the number of each message."""
    app.matches.load(match)
    said = app.chats.after(match, 0)
    names = app.players.names(each["player"] for each in said)

    def line(message: Json) -> list[object]:
        player, at = message["player"], when(message["at"])
        return [message["id"], at, player, quoted(names.get(player)), quoted(message["text"])]

    table(["NUMBER", "AT", "PLAYER", "NAME", "TEXT"], map(line, said), "Nothing has been said.")


@click.command()
@match_argument
@click.argument("number", type=click.IntRange(1, 10**9))
@acts
def erase_message(app: Potager, actor: Actor, match: str, number: int) -> None:
    """Erase one chat message, from open pages too."""
    matches.erase_message(app, actor, match, number)
    click.echo(f"Erased message {number} of match {match}.")


COMMANDS = (list_matches, end_match, remove_match, chat, erase_message)
