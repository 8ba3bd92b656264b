"""A bot in one seat of one match on a server."""

import logging

import httpx

from bots.contract import Bot, Decision
from games.contract import Json
from games.match import OPEN, PLAYING, RESIGNED, TIMED_OUT
from service.botkit import asking
from service.botkit.client import call, match_path

logger = logging.getLogger(__name__)


def in_play(view: Json) -> bool:
    """Whether the viewer has moves to make in this match, now or later."""
    if view["status"] not in (OPEN, PLAYING) or view["seat"] is None:
        return False
    return bool(view["players"][view["seat"]]["stand_in"] != RESIGNED)


class RemoteSeat:
    def __init__(self, http: httpx.Client, id: str, bot: Bot) -> None:
        self._http, self._path, self._bot = http, match_path(id), bot
        self._history: list[Json] = []

    def step(self, view: Json) -> None:
        """Do what the view asks, if anything. The feed tells of whatever is asked next."""
        if view["players"][view["seat"]]["stand_in"] == TIMED_OUT:
            call(self._http, "POST", f"{self._path}/take-back", stale_ok=True)
        elif prompt := view["prompt"]:
            self._catch_up(view["seq"])
            decision = Decision(view["seat"], self._history, prompt["actions"])
            action, fault = asking.ask(self._bot, view["game"], decision)
            if fault:
                logger.warning("Match %s: playing easy for a fault.\n%s", view["id"], fault)
            move = {"prompt": prompt["id"], "action": action}
            call(self._http, "POST", f"{self._path}/actions", stale_ok=True, json=move)

    def _catch_up(self, seq: int) -> None:
        history = self._history
        if history and history[-1]["seq"] > seq:  # the server was restored from a backup
            history.clear()
        while (after := history[-1]["seq"] if history else 0) < seq:
            page = call(self._http, "GET", f"{self._path}/log", params={"after": after})
            for entry in page["entries"][: seq - after]:
                if any(event["type"] == "round_began" for event in entry["events"]):
                    del history[1:]
                history.append(entry)
