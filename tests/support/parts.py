"""`potager web`, `worker` and `dispatcher` as real processes."""

import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

import httpx

from tests.support.api import eventually
from tests.support.processes import POTAGER, environ


class Part:
    def __init__(self, folder, *arguments, **settings):
        handle, name = mkstemp(".txt", f"{arguments[0]}-", folder)
        self.output = Path(name)
        with os.fdopen(handle, "w") as output:
            self.process = subprocess.Popen(
                [*POTAGER, *arguments], env=environ(**settings), stdout=output, stderr=output
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    @property
    def url(self):
        def announced():
            assert self.process.poll() is None, self.output.read_text()
            return re.search(r"is at (http://\S+)", self.output.read_text())

        return eventually(announced)[1]


def machine(stack, folder, **settings):
    """One of each part, the web server first."""
    settings = {"web_processes": 1, "port": 0} | settings
    roles = ("web", "worker", "dispatcher")
    return [stack.enter_context(Part(folder, role, **settings)) for role in roles]


def is_ready(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/healthz", timeout=2, trust_env=False).status_code == 200
    return False
