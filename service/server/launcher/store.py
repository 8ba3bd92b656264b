"""The private Redis: on a Unix socket, with every write on disk before it is answered."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from platformdirs import user_state_path
from redis import RedisError

from service.server.launcher import redis_program, torn
from service.server.launcher.folder import DataFolder
from service.server.launcher.supervisor import Child, Supervisor
from service.settings import CannotStart, Settings
from service.store.connection import SAFE, connect

URL_FILE = "redis.url"  # lets other commands find the store of a running Potager
AOF = "appendonlydir"
SOCKET_BYTES = 100  # about the longest path that a socket can have


@contextmanager
def reach(settings: Settings, create: bool = False) -> Iterator[Settings]:
    """Settings that name a running store. A private one that is stopped runs for the while."""
    folder = DataFolder(settings.data)
    url_file = folder.path / URL_FILE
    if settings.redis_url:
        yield settings
    elif folder.in_use() and url_file.exists():
        yield replace(settings, redis_url=url_file.read_text())
    elif create or (folder.path / AOF).is_dir():
        with folder, Supervisor([folder.children.fileno()], folder.record, signals=False) as runs:
            yield start(runs, folder, settings)
    else:
        raise CannotStart(
            f"There is no store in {folder.path}; name one with --data or --redis-url."
        )


def start(supervisor: Supervisor, folder: DataFolder, settings: Settings) -> Settings:
    """Start the store, wait until it has loaded, and return settings that name it."""
    socket, log = _socket(folder), folder.path / "redis.log"
    config = SAFE | {
        "dir": str(folder.path),
        "logfile": str(log),
        "port": "0",
        "unixsocket": str(socket),
        "unixsocketperm": "700",
        "save": "",
        # Plain commands, since one version of Redis may not read another's snapshots.
        "aof-use-rdb-preamble": "no",
    }
    flags = [word for name, value in config.items() for word in (f"--{name}", value)]
    command, mend = [redis_program.find(), *flags], partial(torn.mend, folder.path / AOF)
    process = supervisor.start(Child("Redis", command, stops_last=True, prepare=mend))
    settings = replace(settings, redis_url=f"unix://{quote(str(socket))}")

    def answers() -> bool:
        if process.poll() is not None:
            raise CannotStart(f"Redis would not start; {log} says why.")
        try:
            with connect(settings) as redis:
                return bool(redis.ping())
        except RedisError:
            return False

    supervisor.watch(until=answers)
    try:
        (folder.path / URL_FILE).write_text(settings.redis_url)
    except OSError as error:
        raise folder.unusable(error) from None
    return settings


def _socket(folder: DataFolder) -> Path:
    """In the temp folder only as a last resort, since cleaners delete old files there."""
    name = sha256(bytes(folder.path)).hexdigest()[:16]
    for path in (folder.path / "redis.sock", user_state_path("potager") / f"{name}.sock"):
        if len(bytes(path)) <= SOCKET_BYTES and str(path).isprintable():
            with suppress(OSError):
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if os.access(path.parent, os.W_OK):
                return path
    return Path(folder.enter_context(TemporaryDirectory(prefix="potager-"))) / "redis.sock"
