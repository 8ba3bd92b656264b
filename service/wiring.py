"""How the parts fit together. Every process builds one Potager, and use cases are given it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from redis import Redis

from events import keys
from events.drafting import Draft
from events.log import Log
from events.outbox import Outbox
from projections.directory import Directory
from service.clocks import Clocks
from service.connection import connect
from service.discovery import discover
from service.jobs import Job
from service.limits import Limits
from service.matches import Matches
from service.players import Players
from service.settings import Settings


@dataclass(frozen=True)
class Potager:
    settings: Settings
    redis: Redis
    log: Log
    outbox: Outbox
    directory: Directory
    matches: Matches
    players: Players
    clocks: Clocks
    limits: Limits
    jobs: Mapping[str, Job]

    def secret_key(self) -> bytes:
        """For signing. It lives in the store, so that every process has the same one."""
        key = keys.shared("secret-key")
        if not self.redis.exists(key):
            self.redis.set(key, secrets.token_bytes(32), nx=True)
        return cast(bytes, self.redis.get(key))


def build(settings: Settings, redis: Redis | None = None) -> Potager:
    redis = redis or connect(settings)
    log, directory = Log(redis, settings.replicas), Directory(redis)
    jobs: dict[str, Job] = discover("service.jobs", "job")

    def agenda(drafted: Draft) -> dict[str, float]:
        due = {kind: job.due(drafted, settings) for kind, job in jobs.items()}
        return {kind: when for kind, when in due.items() if when is not None}

    return Potager(
        settings=settings,
        redis=redis,
        log=log,
        outbox=Outbox(redis),
        directory=directory,
        matches=Matches(log, directory, agenda),
        players=Players(redis, settings.replicas),
        clocks=Clocks(redis),
        limits=Limits(redis, directory, settings.rate_limits),
        jobs=jobs,
    )
