"""The service's own processes."""

import errno
import os
import resource
import socket
import sys
from importlib import import_module

from service.ops.queues import BOTS, NOTICES, QUICK, SLOW
from service.server.launcher.forking import name_process
from service.server.launcher.supervisor import Child
from service.settings import CannotStart, Settings

# -P keeps the current folder, which may hold an "events" of its own, off the import path.
PYTHON = (sys.executable, "-P", "-m")
OPEN_FILES = 65536
# Or numpy would start a thread a core in every process.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def listen(settings: Settings) -> socket.socket:
    """The supervisor owns the socket, so connections wait rather than fail while web restarts."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = f"Port {settings.port} is already in use; choose another with --port."
        else:
            reason = f"Cannot listen on {settings.host} port {settings.port} ({error.strerror})."
        raise CannotStart(reason) from None


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def web(settings: Settings, listener: socket.socket) -> Child:
    # Every open feed is a file.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    fd = listener.fileno()
    command = [*PYTHON, "gevent.monkey", "--module", "service.server.webserver", str(fd)]
    return Child("The web server", command, settings.environ() | ONE_THREAD, [fd])


def dispatcher(settings: Settings) -> Child:
    return _forked("The dispatcher", settings, "dispatcher")


def workers(settings: Settings) -> list[Child]:
    # Two, so that a task that hangs, or one player's share, holds up no other.
    counts = {QUICK: 2, BOTS: settings.bot_processes, SLOW: 2, NOTICES: 1}
    return [
        _forked(f"A {queue} worker", settings, queue)
        for queue, count in counts.items()
        for _ in range(count)
    ]


def _forked(name: str, settings: Settings, role: str) -> Child:
    """The web server is not one of these, since gevent must patch it before anything is loaded."""
    os.environ.update(ONE_THREAD)
    # By name, because `workers` is a layer above this one.
    run = import_module("workers.running").prepare(role, settings)

    def named() -> None:
        name_process(role)
        run()

    return Child(name, named)
