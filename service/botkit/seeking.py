"""Challenging other programs, and our own bots, one match at a time."""

import logging
import secrets
from dataclasses import dataclass, field
from random import Random
from time import monotonic

import httpx

from bots.catalog import KITS
from bots.kit import LEVELS, STAND_IN
from games.catalog import GAMES
from games.contract import Json
from games.match import OPEN
from service.botkit.client import Refused, call, match_path
from service.botkit.seat import in_play

ONLINE = "online"
ANSWER_SECONDS = 60  # after which a challenge is taken back
REST_SECONDS = 30  # after one that came to nothing
TURN_SECONDS = 60  # so that a rival that stops cannot hold the match up

logger = logging.getLogger(__name__)


@dataclass
class Seeker:
    me: str
    rivals: tuple[str, ...]  # players' ids, our bots' levels, and ONLINE
    games: tuple[str, ...]
    left: int  # matches still to play
    rated: bool = True
    random: Random = field(default_factory=Random)

    match: str | None = None  # the one that it is waiting on
    _asked_at: float = 0
    _press: str = field(default_factory=secrets.token_hex)

    def step(self, http: httpx.Client) -> float | None:
        """Seconds until it should be called again, if its match does not change before that."""
        if self.match:
            return self._review(http, self.match)
        if not self.left:
            return None
        try:
            return self._challenge(http)
        except Refused as reason:
            if reason.status != httpx.codes.FORBIDDEN:  # which only says "not now, or not you"
                raise
            logger.warning("%s", reason)
            return REST_SECONDS

    def _challenge(self, http: httpx.Client) -> float:
        if not (seats := self._candidates(http)):
            logger.info("No other program is online. Looking again in %s s.", REST_SECONDS)
            return REST_SECONDS
        game, rival = self.random.choice(self.games), self.random.choice(seats)
        filler = rival if rival.startswith("bot:") else _filler(game)
        plan: Json = {
            "game": game,
            "seats": ["me", rival] + [filler] * (GAMES[game].seats[0] - 2),
            "turn_seconds": TURN_SECONDS,
            "starter": "lot",
            "rated": self.rated,
        }
        # With the same press, a request whose reply was lost makes no second match.
        made = call(http, "POST", "/matches", json=plan, headers={"X-Potager-Press": self._press})
        self.match, self._asked_at, self._press = made["id"], monotonic(), secrets.token_hex()
        logger.info("Match %s: challenged %s.", self.match, rival.partition(":")[2])
        return 0

    def _candidates(self, http: httpx.Client) -> list[str]:
        rivals = set(self.rivals)
        if ONLINE in rivals:
            rivals |= {each["id"] for each in call(http, "GET", "/programs")["programs"]}
        rivals -= {ONLINE, self.me}
        return [f"bot:{each}" if each in LEVELS else f"player:{each}" for each in sorted(rivals)]

    def _review(self, http: httpx.Client, id: str) -> float:
        view = call(http, "GET", match_path(id))
        if view["status"] == OPEN:
            if (wait := self._asked_at + ANSWER_SECONDS - monotonic()) > 0:
                return wait
            call(http, "POST", f"{match_path(id)}/cancel", stale_ok=True)
            return 1  # to see whether the answer came first
        if in_play(view):
            return TURN_SECONDS
        self.match = None
        if view["table"] is None:
            logger.info("Match %s: not accepted. Trying again in %s s.", id, REST_SECONDS)
            return REST_SECONDS
        self.left -= 1
        return 0


def _filler(game: str) -> str:
    return "bot:normal" if "normal" in KITS[game].levels else f"bot:{STAND_IN}"
