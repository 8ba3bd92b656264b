"""The broker is a Redis too. This puts its URL, written as the store's is, in Celery's terms."""

import ssl
from typing import Any
from urllib.parse import quote

from service.connection import SENTINEL_TIMEOUTS, TIMEOUTS, broker_of
from service.settings import Settings
from service.store_url import SENTINEL, StoreUrl

PREFIX = "potager:broker:"


def celery_settings(settings: Settings) -> dict[str, Any]:
    url = StoreUrl.parse(broker_of(settings).redis_url)
    name, password = (quote(url.options.get(part, ""), "") for part in ("username", "password"))
    user, database = f"{name}:{password}@" if name or password else "", url.options.get("db", 0)
    # A lost task returns through its marker, so the broker need not track or redeliver any.
    transport: dict[str, Any] = {"global_keyprefix": PREFIX, "ack_emulation": False, **TIMEOUTS}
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
        "broker_url": address or f"redis+socket://{user}{url.path}?virtual_host={database}",
        "broker_transport_options": transport,
        "broker_use_ssl": secure if url.tls else None,
    }
