"""Connecting to the store, and checking that it will keep what it is given."""

from typing import Any
from urllib.parse import urlsplit

from redis import BlockingConnectionPool, Redis, RedisError, ResponseError

from service.settings import CannotStart, Settings

SAFE = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}


def connect(settings: Settings) -> Redis:
    """A client that never retries: a caller that gets no answer asks again with the same prompt."""
    try:
        pool = BlockingConnectionPool.from_url(
            settings.redis_url, max_connections=64, timeout=5, socket_timeout=5, protocol=2
        )
    except ValueError:
        raise CannotStart("A Redis URL looks like redis://host:6379/0.") from None
    return Redis.from_pool(pool)


def check(settings: Settings) -> list[str]:
    """Warnings about a store that could lose an acknowledged move."""
    with connect(settings) as redis:
        try:
            info: Any = redis.info("server")
        except RedisError as error:
            place = urlsplit(settings.redis_url)
            where = place.netloc.rpartition("@")[2] or place.path
            raise CannotStart(
                f"Cannot reach Redis at {where} ({str(error).rstrip('.')})."
            ) from None
        if int(str(info["redis_version"]).split(".")[0]) < 7:
            raise CannotStart(f"Potager needs Redis 7 or later, not {info['redis_version']}.")
        try:
            config: Any = redis.config_get(*SAFE)
        except ResponseError:
            return ["This Redis hides its settings. Moves are safe only with appendfsync always."]
    return [
        f"This Redis has {name} {config[name]}, so it could lose acknowledged moves: use {value}."
        for name, value in SAFE.items()
        if config[name] != value
    ]
