"""`potager export`: the records of many matches, one a line."""

from functools import partial
from typing import BinaryIO

import click
import orjson

from games.catalog import GAMES
from projections.history import game_of
from projections.outcome import outline
from service.cli._progress import bar
from service.cli._store import with_store
from service.ops.batches import spread
from service.records.keeping import record_of
from service.store.potager import Potager
from service.wiring import build


@click.command()
@click.option("--game", type=click.Choice(GAMES, case_sensitive=False), help="Only this game.")
@click.option("--public", is_flag=True, help="Leave out unlisted and private matches.")
@click.option("-o", "--output", type=click.File("wb"), default="-", help="Write to this file.")
@with_store
def command(app: Potager, game: str | None, public: bool, output: BinaryIO) -> None:
    """Write the record of every match that is over, as JSON Lines."""
    ids, count = sorted(set(app.log.matches())), 0
    work = partial(_lines, [game] if game else list(GAMES), public)
    with bar("Exporting matches", len(ids)) as advance:
        for lines in spread(work, app, ids, partial(build, app.settings), advance):
            output.writelines(lines)
            count += len(lines)
    output.flush()  # which also makes the file when there was nothing to write
    click.echo(f"Records exported: {count}", err=True)


def _lines(games: list[str], public: bool, app: Potager, ids: list[str]) -> list[bytes]:
    lines = []
    for id, blob in zip(ids, app.log.blobs(ids), strict=True):
        entries = app.log.whole(id, blob)
        if entries and game_of(entries[0]) in games:
            match = outline(id, entries).match
            if match.ended and (not public or match.visibility == "public"):
                record = record_of(app, match, entries)
                lines.append(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
    return lines
