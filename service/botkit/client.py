"""Calling a server's API, and telling a refusal from a failure that may pass."""

import json
import logging
from collections.abc import Callable, Iterator
from threading import Event
from typing import Any, TypeVar
from urllib.parse import quote

import httpx

from games.contract import Json

PASSING = (httpx.TransportError, httpx.HTTPStatusError)  # the failures worth another try
# Seconds before each further try. They stay short for as long as a restart takes.
PAUSES = (0, 0.25, 0.5, *[1] * 10, 2, 4, 8, 10)

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Refused(Exception):
    """An answer that asking again would not change."""

    def __init__(self, reason: str, status: int = 0) -> None:
        super().__init__(reason)
        self.status = status


def match_path(id: str) -> str:
    return f"/matches/{quote(id, safe='')}"


def call(
    http: httpx.Client, method: str, path: str, *, stale_ok: bool = False, **request: Any
) -> Json:
    response = http.request(method, path, **request)
    if stale_ok and response.status_code == httpx.codes.CONFLICT:
        return {}
    _check(response, "application/json")
    answer: Json = response.json()
    return answer


def messages(http: httpx.Client, path: str, **query: str) -> Iterator[Json]:
    """The data of a feed's messages, until it closes."""
    with http.stream("GET", path, params=query) as feed:
        _check(feed, "text/event-stream")
        for line in feed.iter_lines():
            if line.startswith("data:"):
                yield json.loads(line.removeprefix("data:"))


def pause_after(error: Exception, failures: int) -> float:
    """Reports a passing failure, and says how long to wait. `failures` came just before it."""
    pause = PAUSES[min(failures, len(PAUSES) - 1)]
    if isinstance(error, httpx.HTTPStatusError) and error.response.status_code == 429:
        asked = error.response.headers.get("Retry-After", "")
        pause = max(pause, int(asked) if asked.isdecimal() else 1)
    reason = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
    logger.warning("%s. Trying again in %g s.", reason, pause)
    return pause


def persist(attempt: Callable[[], T], stop: Event) -> T:
    failures = 0
    while True:
        try:
            return attempt()
        except PASSING as error:
            if stop.wait(pause_after(error, failures)):
                raise Refused("Stopped.") from None
        failures += 1


def _check(response: httpx.Response, content_type: str) -> None:
    if response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS:
        response.raise_for_status()
    given, status = response.headers.get("content-type", ""), response.status_code
    if not response.is_success:
        response.read()
        ours = given == "application/problem+json"
        detail = response.json()["detail"] if ours else response.reason_phrase
        raise Refused(f"{response.url} answered {status}: {detail}", status)
    if not given.startswith(content_type):
        raise Refused(f"{response.url} is not a Potager server's API.")
