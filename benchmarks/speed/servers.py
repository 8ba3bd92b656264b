"""The servers under test, and the load that is put on them."""

import json
import os
import socket
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from service.settings import Settings
from tests.support.api import eventually
from tests.support.processes import Server, free_port

HERE = Path(__file__).parent
NODE = os.environ | {"NODE_ENV": "production"}


class Running(NamedTuple):
    client: str
    ports: list[int]
    pids: list[int]  # whose use is measured, each with all that it has started


class Usage(NamedTuple):
    cpu: float  # seconds
    memory: int  # proportional set size, in bytes


def usage(pid: int) -> Usage:
    """Of a process and all that it has started."""
    root = psutil.Process(pid)
    family = [root, *root.children(recursive=True)]
    return Usage(
        sum(sum(process.cpu_times()[:2]) for process in family),
        sum(process.memory_full_info().pss for process in family),
    )


@contextmanager
def serve(**settings: object) -> Iterator[Server]:
    """As shipped, but with no rate limits and no pause before a bot's move."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, bot_processes=Settings.bot_processes, **settings) as server,
    ):
        yield server


@contextmanager
def potager(client: str = "potager") -> Iterator[Running]:
    with serve() as server:
        yield Running(client, [server.port], [server.process.pid])


@contextmanager
def peer(*, flat_file: bool) -> Iterator[Running]:
    port = free_port()

    def listening() -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True
        return False

    with tempfile.TemporaryDirectory() as folder:
        command = ["node", str(HERE / "peer/server.js"), str(port), *[folder] * flat_file]
        with subprocess.Popen(command, env=NODE, stdout=subprocess.DEVNULL) as process:
            try:
                eventually(listening)
                yield Running("peer", [port], [process.pid])
            finally:
                process.kill()


SERVERS: dict[str, Callable[[], AbstractContextManager[Running]]] = {
    "Potager": potager,
    "views alone": lambda: potager("views"),
    "FlatFile": lambda: peer(flat_file=True),
    "in memory": lambda: peer(flat_file=False),
}


def load(server: Running, scenario: str, amount: int) -> dict[str, Any]:
    """The generator's figures, with the server's CPU and memory between its two marks."""
    ports = ",".join(map(str, server.ports))
    command = ["node", HERE / "load/run.js", server.client, ports, scenario, str(amount)]
    marks, pipe = [], subprocess.PIPE
    with subprocess.Popen(command, env=NODE, stdin=pipe, stdout=pipe, text=True) as generator:
        assert generator.stdin
        assert generator.stdout
        while (line := generator.stdout.readline()) == "mark\n":
            marks.append([usage(pid) for pid in server.pids])
            print(file=generator.stdin, flush=True)
    cpus = [after.cpu - before.cpu for before, after in zip(*marks, strict=True)]
    memory = sum(after.memory - before.memory for before, after in zip(*marks, strict=True))
    return json.loads(line) | {"cpu": sum(cpus), "cpus": cpus, "memory": memory}
