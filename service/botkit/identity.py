"""A bot's own player: made on first use, with its token in a file that only its owner reads."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import click

from service.settings import CannotStart


def default_file(server: str, name: str) -> Path:
    """One for each name on each server."""
    label = hashlib.sha256(f"{server} {name}".encode(errors="replace")).hexdigest()[:16]
    return Path(click.get_app_dir("potager"), "bots", f"{label}.json")


def token(file: Path, server: str, make_player: Callable[[], str]) -> str:
    """The token that the file holds. If there is no file yet, that of a new player."""
    try:
        if not file.exists():
            _create(file, server, make_player)
        return _read(file, server)
    except OSError as error:
        raise CannotStart(f"The token cannot be kept in {file}: {error.strerror}.") from None


def _create(file: Path, server: str, make_player: Callable[[], str]) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Opened first, so that no player is made whose token cannot be kept. Its mode is 0600.
    with NamedTemporaryFile("w", dir=file.parent) as draft:
        json.dump({"server": server, "token": make_player()}, draft)
        draft.flush()
        os.fsync(draft.fileno())
        # The file appears whole or not at all, and of two first runs at once both use one token.
        with suppress(FileExistsError):
            os.link(draft.name, file)


def _read(file: Path, server: str) -> str:
    if os.name == "posix" and file.stat().st_mode & 0o077:
        raise CannotStart(f"Other users can open {file}. Run: chmod 600 {file}")
    try:
        kept = json.loads(file.read_bytes())
        kept_for, token = kept["server"], kept["token"]
    except (ValueError, KeyError, TypeError):
        raise CannotStart(f"{file} is not a token file of `potager bot`.") from None
    if kept_for != server:
        raise CannotStart(f"{file} holds a token for {kept_for}, so it is not sent to {server}.")
    return str(token)
