"""The broker is a Redis too. This puts its URL, written as the store's is, in Celery's terms."""

import ssl
from typing import Any
from urllib.parse import quote

from kombu import Connection
from redis import Redis

from service.ops.queues import QUEUES
from service.settings import Settings
from service.store.connection import SENTINEL_TIMEOUTS, TIMEOUTS, broker_of
from service.store.url import SENTINEL, StoreUrl

PREFIX = "potager:broker:"
LONGEST_QUEUE = 1000
EVERY_SECOND: dict[str, Any] = {"interval_start": 1, "interval_step": 0, "interval_max": 1}


class EagerConnection(Connection):
    """A worker has no setting for how soon it reconnects, and would back off to half a minute."""

    def ensure_connection(self, *args: Any, **options: Any) -> Any:
        return super().ensure_connection(*args, **options | EVERY_SECOND)


def trim(broker: Redis) -> None:
    """Only a worker discards an expired task, so with no worker a queue would fill Redis."""
    for queue in QUEUES:
        broker.ltrim(PREFIX + queue, 0, LONGEST_QUEUE - 1)


def celery_settings(settings: Settings) -> dict[str, Any]:
    url = StoreUrl.parse(broker_of(settings).redis_url)
    name, password = (quote(url.options.get(part, ""), "") for part in ("username", "password"))
    user, database = f"{name}:{password}@" if name or password else "", url.options.get("db", 0)
    # A lost task returns through its marker, so the broker need not track or redeliver any.
    transport: dict[str, Any] = {"global_keyprefix": PREFIX, "ack_emulation": False, **TIMEOUTS}
    transport["health_check_interval"] = 3  # how soon a worker gives up on a silent broker
    transport |= EVERY_SECOND
    scheme = "redis"
    if url.kind == SENTINEL:
        scheme, asking = "sentinel", SENTINEL_TIMEOUTS | url.sentinel_options
        transport |= {"master_name": url.group, "sentinel_kwargs": asking}
    hosts = [f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in url.hosts]
    address = ";".join(f"{scheme}://{user}{host}/{database}" for host in hosts)
    # Given only a rediss URL, kombu would accept any certificate.
    secure = {"ssl_cert_reqs": ssl.CERT_REQUIRED} | {
        name: value for name, value in url.options.items() if name.startswith("ssl_")
    }
    return {
        "broker_url": address or f"redis+socket://{user}{quote(url.path)}?virtual_host={database}",
        "broker_transport_options": transport,
        "broker_use_ssl": secure if url.tls else None,
    }
