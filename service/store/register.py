"""All the players, as the host sees them. Listing them scans the store, so no request does it."""

from typing import Any, NamedTuple

import orjson

from service.store import players
from service.store.players import BANNED, DEVICE, SINCE
from service.store.repository import Repository
from service.store.sanctions import MUTED


class Account(NamedTuple):
    id: str
    name: str
    since: str  # empty if it is not known, for a player of an earlier release with no device
    signed_in_at: str  # when the newest device was added, or else `since`
    devices: int
    is_banned: bool
    is_muted: bool


def _account(id: str, stored: dict[bytes, bytes]) -> Account:
    fields = {name.decode(): value for name, value in stored.items()}
    devices = (about for name, about in fields.items() if name.startswith(DEVICE))
    added = [orjson.loads(about)["added_at"] for about in devices]
    since = fields.get(SINCE, b"").decode() or min(added, default="")
    return Account(
        id=id,
        name=fields["name"].decode(),
        since=since,
        signed_in_at=max(added, default=since),
        devices=len(added),
        is_banned=BANNED in fields,
        is_muted=MUTED in fields,
    )


class Register(Repository):
    def get(self, id: str) -> Account | None:
        return next(iter(self._read([id] if id.isascii() and id.isalnum() else [])), None)

    def all(self) -> list[Account]:
        """Oldest first."""
        found = self._redis.scan_iter("potager:{p??}:player:*", count=1000)
        accounts = self._read(list({key.decode().rpartition(":")[2] for key in found}))
        return sorted(accounts, key=lambda account: (account.since, account.id))

    def _read(self, ids: list[str]) -> list[Account]:
        pipeline = self._redis.pipeline(transaction=False)
        for id in ids:
            pipeline.hgetall(players.key(id))
        stored: Any = zip(ids, pipeline.execute(), strict=True)
        return [_account(id, fields) for id, fields in stored if b"name" in fields]
