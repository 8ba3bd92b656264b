"""How the workers are doing. A dispatcher sends a pulse down each queue, as if it were a task."""

from pathlib import Path
from time import time
from typing import Any

from redis import Redis

from events import keys
from service.ops.queues import BOTS, NOTICES, QUEUES, QUICK
from service.settings import Settings

PULSE = 3  # seconds between pulses
LATE = 30  # seconds behind, from which a queue is warned of
PULSED = {queue: keys.shared(f"pulse:{queue}") for queue in (QUICK, BOTS)}  # all that play needs
CAUGHT_UP = keys.shared("metrics:queues")  # a queue: when the last pulse to get through was sent


def start_timing(redis: Redis) -> None:
    """So that a queue through which no pulse ever gets is late too."""
    for queue in QUEUES:
        redis.hsetnx(CAUGHT_UP, queue, str(time()))


def pulse(redis: Redis, queue: str, sent: float) -> None:
    if queue in PULSED:
        redis.set(PULSED[queue], 1, ex=5 * PULSE)
    redis.hset(CAUGHT_UP, queue, str(sent))


def is_ready(redis: Redis) -> bool:
    return bool(redis.exists(*PULSED.values()) == len(PULSED))


def lags(redis: Redis) -> dict[str, float]:
    """How long the oldest pulse that is still in each queue has waited."""
    found: Any = redis.hgetall(CAUGHT_UP)
    return {name.decode(): max(0, time() - float(sent) - PULSE) for name, sent in found.items()}


def touch(settings: Settings, role: str) -> None:
    """A sign of life from a process with no port, for a container's health check."""
    # Health checks that are in use count exactly three files for a worker.
    if settings.heartbeat_dir and role != NOTICES:
        folder = Path(settings.heartbeat_dir)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / role).touch()


def forget_pulses(redis: Redis) -> None:
    redis.delete(*PULSED.values())
    redis.delete(CAUGHT_UP)
