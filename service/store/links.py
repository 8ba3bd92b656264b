"""The secrets in links that work once and expire. Only a hash of each is kept."""

import re
import secrets
from typing import Any, NamedTuple

from events import keys
from service.store.players import digest
from service.store.repository import Repository

# A link is stored as "<hashes of its secrets, with commas between> <what it is about>".
# A wrong guess must leave the link as it is, and of two right ones only one may win.
REDEEM = """
local hashes, about = string.match(redis.call('GET', KEYS[1]) or '', '(%S+) (.*)')
if not string.find(hashes or '', ARGV[1], 1, true) then return false end
redis.call('DEL', KEYS[1])
return about
"""

REISSUE = """
local hash, about, seconds, keep = unpack(ARGV)
local stored = redis.call('GET', KEYS[1]) or ''
if string.match(stored, ' (.*)') ~= about then return 0 end
local rest = keep == '1' and ',' .. stored or ' ' .. about
redis.call('SET', KEYS[1], hash .. rest, 'EX', seconds)
return 1
"""

WITHDRAW = """
if string.match(redis.call('GET', KEYS[1]) or '', ' (.*)') == ARGV[1] then
  redis.call('DEL', KEYS[1])
end
"""


class Kind(NamedTuple):
    """A player has one link of each kind at most: a new one ends the last."""

    page: str
    seconds: int


DEVICE = Kind("device", 10 * 60)  # about the device that made it
HOSTS_DEVICE = DEVICE._replace(seconds=86400)  # about BY_HOST; it has yet to be passed on
RECOVERY = Kind("recover", 3600)  # about the address that it was sent to
CONFIRMATION = Kind("confirm", 86400)  # likewise
BY_HOST = "host"


class Redeemed(NamedTuple):
    player: str
    about: str


def is_link_secret(text: str) -> bool:
    """Whether it starts as one does, with a player's id."""
    return bool(re.match(r"[0-9a-f]{16}\.", text))


def _key(kind: Kind, player: str) -> str:
    return keys.of(f"link:{kind.page}", player)


def _new_link(kind: Kind, player: str) -> tuple[str, str]:
    """A path and its secret's hash. The secret is in the fragment, which no server logs."""
    secret = f"{player}.{secrets.token_hex(16)}"
    return f"/{kind.page}#{secret}", digest(secret)


class Links(Repository):
    def issue(self, kind: Kind, player: str, about: str) -> str:
        path, hashed = _new_link(kind, player)
        with self._writing(key := _key(kind, player)) as redis:
            redis.set(key, f"{hashed} {about}", ex=kind.seconds)
        return path

    def reissue(self, kind: Kind, player: str, about: str, keep: bool) -> str | None:
        """Give the player's link a new secret, unless it is gone or is about something else.

        With `keep`, its earlier secrets go on working until any one is used.
        """
        path, hashed = _new_link(kind, player)
        replaced = self._run(REISSUE, [_key(kind, player)], hashed, about, kind.seconds, int(keep))
        return path if replaced else None

    def withdraw(self, kind: Kind, player: str, about: str) -> None:
        """Remove the player's link, unless it is about something else."""
        self._run(WITHDRAW, [_key(kind, player)], about)

    def about(self, kind: Kind, player: str) -> str | None:
        stored: Any = self._redis.get(_key(kind, player))
        return stored.decode().partition(" ")[2] if stored else None

    def redeem(self, kind: Kind, secret: str) -> Redeemed | None:
        player = secret.partition(".")[0]
        about = player.isalnum() and self._run(REDEEM, [_key(kind, player)], digest(secret))
        return Redeemed(player, about.decode()) if about else None

    def remove(self, player: str, *kinds: Kind) -> None:
        names = [_key(kind, player) for kind in kinds]
        with self._writing(names[0]) as redis:
            redis.delete(*names)
