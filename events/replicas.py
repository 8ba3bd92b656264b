"""Replication is asynchronous. This waits until a write would survive a failover."""

from collections.abc import Callable
from typing import Any

from redis import Redis, RedisError

PATIENCE = 2000  # milliseconds


class Unconfirmed(RedisError):
    """A write may or may not survive, so it must not be acknowledged."""


def confirm(redis: Redis, replicas: int, read: tuple[Any, ...], holds: Callable[..., bool]) -> None:
    """Return once `replicas` replicas hold what the command `read` finds, if `holds` accepts it.

    WAIT covers only its own connection's writes, and the primary may have changed since the write
    in question. So one connection reads it back, writes a fence behind it, and waits for the fence.
    """
    if not replicas:
        return
    key = read[1]
    pipeline = _primary(redis, key).pipeline(transaction=False)
    pipeline.execute_command(*read)
    pipeline.incr(key[: key.index("}") + 1] + ":fence")
    pipeline.wait(replicas, PATIENCE)
    found, _, reached = pipeline.execute()
    if not holds(found):
        raise Unconfirmed("The write was lost in a failover.")
    if reached < replicas:
        raise Unconfirmed(f"The write has reached {reached} of {replicas} replicas.")


def _primary(redis: Any, key: str) -> Any:
    if hasattr(redis, "get_node_from_key"):  # a cluster
        return redis.get_redis_connection(redis.get_node_from_key(key))
    return redis
