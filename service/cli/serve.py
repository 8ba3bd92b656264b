"""`potager serve`."""

from contextlib import ExitStack, suppress
from dataclasses import replace
from http.client import HTTPConnection, HTTPException

import click
from redis import RedisError

from service.cli import _alone, _phones
from service.ops import health, logs
from service.server.launcher import children, store
from service.server.launcher.folder import DataFolder
from service.server.launcher.supervisor import Supervisor
from service.settings import Settings, site_of
from service.store import connection
from service.store.served_at import ServedAt


@click.command()
@_alone.host_option
@_alone.port_option
@click.option("--data", metavar="DIR", help=f"The store's folder.  [default: {Settings.data}]")
@click.option("--redis-url", metavar="URL", help="Use this Redis instead of a private one.")
def command(**flags: object) -> None:
    """Run everything: the store, the web server, the dispatcher and the workers."""
    settings = Settings.read(**flags)  # type: ignore[arg-type]
    logs.configure("potager")
    with ExitStack() as stack:
        if settings.redis_url:
            _alone.check(settings)
            listener = stack.enter_context(children.listen(settings))
            supervisor = stack.enter_context(Supervisor(private=[listener]))
        else:
            folder = stack.enter_context(DataFolder(settings.data))
            listener = stack.enter_context(children.listen(settings))
            supervisor = stack.enter_context(
                Supervisor(
                    [folder.children.fileno()], folder.record, private=[listener, folder.owner]
                )
            )
            settings = store.start(supervisor, folder, settings)
            if supervisor.stopping:
                return
            _alone.check(settings)
            with connection.connect(settings) as redis, suppress(RedisError):
                health.forget_pulses(redis)

        connection.check_broker(settings)
        address = children.address(listener)
        settings = replace(settings, public_url=settings.public_url or address)
        with connection.connect(settings) as redis, suppress(RedisError):
            ServedAt(redis).note(settings.site)
        supervisor.start(children.web(settings, listener))
        for child in (children.dispatcher(settings), *children.workers(settings)):
            supervisor.start(child)
        if supervisor.watch(until=lambda: _is_ready(*listener.getsockname()[:2])):
            click.echo(f"Potager is ready at {site_of(address)} (Ctrl-C stops it)")
            _phones.announce(settings, listener.getsockname()[0])
            supervisor.watch()


def _is_ready(host: str, port: int) -> bool:
    probe = HTTPConnection(host, port, timeout=0.5)
    try:
        probe.request("GET", "/healthz")
        return probe.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        probe.close()
