"""How an operator's command reaches the store, whether or not Potager is running."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import click
from redis import RedisError

from service.server.launcher import store
from service.settings import Settings
from service.store import connection
from service.store.potager import Potager
from service.wiring import build

data_option = click.option(
    "--data", metavar="DIR", help=f"The private store's folder.  [default: {Settings.data}]"
)
url_option = click.option("--redis-url", metavar="URL", help="Use this Redis, not a private one.")


@contextmanager
def opened(data: str | None, redis_url: str | None, *, create: bool = False) -> Iterator[Potager]:
    with store.reach(Settings.read(data=data, redis_url=redis_url), create) as settings:
        connection.check(settings)
        try:
            with connection.connect(settings) as redis:
                yield build(settings, redis)
        except RedisError as error:
            raise click.ClickException(f"The store failed: {error}") from None


def with_store(function: Callable[..., None]) -> Callable[..., None]:
    """Adds --data and --redis-url to a command, which is given a `Potager` as first argument."""

    @data_option
    @url_option
    @wraps(function)
    def command(data: str | None, redis_url: str | None, **arguments: Any) -> None:
        with opened(data, redis_url) as app:
            function(app, **arguments)

    return command
