"""Whether the service is ready: a pulse has lately gone from a dispatcher through the workers."""

from redis import Redis

from events import keys
from service.jobs import BOTS, QUICK

PULSE = 3  # seconds between pulses
PULSED = {queue: keys.shared(f"pulse:{queue}") for queue in (QUICK, BOTS)}


def pulse(redis: Redis, queue: str) -> None:
    redis.set(PULSED[queue], 1, ex=5 * PULSE)


def is_ready(redis: Redis) -> bool:
    return bool(redis.exists(*PULSED.values()) == len(PULSED))


def forget_pulses(redis: Redis) -> None:
    redis.delete(*PULSED.values())
