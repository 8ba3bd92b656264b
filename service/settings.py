"""Settings. Each is also the environment variable POTAGER_<NAME>."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network
from unicodedata import category, normalize
from urllib.parse import urlsplit

from marshmallow import Schema, ValidationError, fields, validate
from platformdirs import user_data_dir

from service.network import reachable

THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0", "::")
_CORES = min(os.cpu_count() or 1, 4)


class CannotStart(Exception):
    """One sentence that tells the operator what is wrong."""


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    data: str = user_data_dir("potager")
    redis_url: str = ""
    broker_url: str = ""
    replicas: int = 0
    public_url: str = ""
    site_name: str = "Potager"
    contact: str = ""
    passphrase: str = field(default="", repr=False)
    invites_let_in: bool = True
    trusted_proxies: str = ""
    web_processes: int = _CORES
    bot_processes: int = _CORES
    bot_pace: float = 0.25
    match_cache_mb: int = 32
    rate_limits: bool = True
    smtp_url: str = ""
    mail_from: str = ""
    notice_delay: float = 60.0
    open_table_days: float = 14.0
    allow_private_addresses: bool = False
    metrics_token: str = ""
    heartbeat_dir: str = ""

    @classmethod
    def read(cls, environ: Mapping[str, str] = os.environ, **flags: object) -> "Settings":
        given = {name: environ.get(_variable(name), "").strip() or None for name in asdict(cls())}
        given |= {name: str(value) for name, value in flags.items() if value is not None}
        try:
            return cls(**_schema().load({k: v for k, v in given.items() if v is not None}))
        except ValidationError as error:
            name, (reason, *_) = next(iter(error.messages_dict.items()))
            # A URL may hold a password.
            value = "that" if name.endswith("_url") else repr(given[name])
            raise CannotStart(f"{_variable(name)} cannot be {value}. {reason}") from None

    @property
    def site(self) -> str:
        """Where links in mail and notices point. Never a request's Host, which can be forged."""
        if not self.public_url:
            return f"http://{_netloc(reachable(self.host), self.port)}"
        return site_of(self.public_url)

    def environ(self) -> dict[str, str]:
        return {_variable(name): str(value) for name, value in asdict(self).items()}


def site_of(address: str) -> str:
    url = urlsplit(address)
    return f"{url.scheme}://{_netloc(reachable(url.hostname or ''), url.port)}"


def is_this_machine(url: str) -> bool:
    """Such a link is no use to a phone or a chat app."""
    return urlsplit(url).hostname in THIS_MACHINE


def ascii_host(host: str) -> str:
    """A host's name as DNS and headers need it. Raises ValueError if it has no such form."""
    if host.isascii():
        return host
    # Python's own codec follows an older standard, which takes faß.de to another domain.
    from httpx import URL, InvalidURL

    try:
        return URL(scheme="https", host=normalize("NFKC", host)).raw_host.decode()
    except InvalidURL:
        raise ValueError(host) from None


def _netloc(host: str, port: int | None) -> str:
    name = f"[{host}]" if ":" in host else ascii_host(host)
    return name if port is None else f"{name}:{port}"


def networks(listed: str) -> list[IPv4Network | IPv6Network]:
    return [ip_network(each, strict=False) for each in listed.replace(",", " ").split()]


def _variable(name: str) -> str:
    return f"POTAGER_{name.upper()}"


def _schema() -> Schema:
    kinds: dict[str, fields.Field[object]] = {
        name: Schema.TYPE_MAPPING[type(default)]() for name, default in asdict(Settings()).items()
    }
    for name, low, high in (
        ("port", 0, 65535),
        ("replicas", 0, 9),
        ("web_processes", 1, 64),
        ("bot_processes", 1, 64),
        ("bot_pace", 0, 3600),
        ("match_cache_mb", 1, 65536),
        ("notice_delay", 0, 3600),
        ("open_table_days", 0, 3650),
    ):
        kinds[name].validators.append(validate.Range(low, high))
    kinds["smtp_url"].validators.append(partial(_url, "smtp"))
    kinds["public_url"].validators.append(partial(_url, "http"))
    kinds["trusted_proxies"].validators.append(_check_networks)
    kinds["site_name"].validators.append(partial(_line, 40))
    kinds["contact"].validators.append(partial(_line, 200))
    return Schema.from_dict(kinds)()


def _url(scheme: str, text: str) -> None:
    with suppress(ValueError):
        url = urlsplit(text)
        bare = not (url.path.strip("/") or url.fragment or url.query or " " in text)
        host = ascii_host(url.hostname or "")
        if url.scheme in (scheme, f"{scheme}s") and host and url.port != 0 and bare:
            return
    raise ValidationError(f"It looks like {scheme}://host or {scheme}s://host:port, with no path.")


def _line(most: int, text: str) -> None:
    """It goes into the headers and the text of mail."""
    if len(text) > most or any(category(each) in ("Cc", "Cs", "Zl", "Zp") for each in text):
        raise ValidationError(f"Use one line of at most {most} characters.")


def _check_networks(listed: str) -> None:
    try:
        networks(listed)
    except ValueError:
        raise ValidationError("List addresses or networks, such as 10.0.0.0/8.") from None
