"""Real processes for tests: a Redis, and `potager serve` itself."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
from redis import Redis, RedisError

from service.server.launcher import redis_program
from tests.support.api import Client, eventually

POTAGER = [sys.executable, "-P", "-c", "from service.cli import potager; potager()"]


def free_port():
    """Left in TIME_WAIT, so that a server can bind it but the kernel gives it to nobody else."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        with socket.create_connection(listener.getsockname()):
            listener.accept()[0].close()
        return listener.getsockname()[1]


def environ(project=None, **settings):
    """`project` is the folder of a copy of the project, to be run instead of this one."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("POTAGER_")}
    if project:
        inherited["PYTHONPATH"] = str(project)
    settings = {"rate_limits": "off", "bot_pace": 0, "bot_processes": 1} | settings
    return inherited | {f"POTAGER_{name.upper()}": str(value) for name, value in settings.items()}


def potager(*arguments, **settings):
    """Run a command to its end."""
    command = [*POTAGER, *map(str, arguments)]
    return subprocess.run(command, env=environ(**settings), capture_output=True, text=True)


def answers(url):
    with suppress(RedisError), Redis.from_url(url) as redis:
        return redis.ping()
    return False


@contextmanager
def redis_server(*flags):
    """The URL of a new, empty Redis."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        where = ["--port", str(port), "--bind", "127.0.0.1", "--dir", folder, "--save", ""]
        command = [redis_program.find(), *where, *flags]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                url = f"redis://127.0.0.1:{port}/0"
                eventually(lambda: answers(url))
                yield url
            finally:
                process.kill()


class Server:
    """`potager serve`, on a port that it keeps across restarts. Settings go in as keywords."""

    def __init__(self, folder, **settings):
        self.data, self.output = Path(folder, "data"), Path(folder, "output.txt")
        self.settings, self.port = settings, 0
        self.prefix = []  # a command that runs it

    def __enter__(self):
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self.api = Client(self.http)
        return self

    def __exit__(self, *_):
        self.http.close()
        self.stop()

    def start(self):
        command = [*POTAGER, "serve", "--port", str(self.port), "--data", str(self.data)]
        with self.output.open("w") as output:
            self.process = subprocess.Popen(
                [*self.prefix, *command], env=environ(**self.settings), stdout=output, stderr=output
            )

        def ready():
            assert self.process.poll() is None, self.output.read_text()
            return re.search(r"ready at (http://\S+:(\d+))", self.output.read_text())

        try:
            self.url, port = eventually(ready, 120).groups()
        except AssertionError:
            self.stop()  # it restarts its parts for ever
            raise
        self.port = int(port)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait()

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kill_all(self):
        for process in [psutil.Process(self.process.pid), *self.children()]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    @property
    def redis_url(self):
        return self.settings.get("redis_url") or (self.data / "redis.url").read_text()
