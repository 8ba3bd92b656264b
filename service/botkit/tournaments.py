"""Entering a tournament. Its matches then reach the bot like any others."""

import re
from typing import NamedTuple, Self

import httpx

from service.botkit.client import call

LINK = re.compile(
    r"(?:(?P<site>https?://[^#\s]+)?/t/)?(?P<id>\w+)/?(?:#invite=(?P<invite>[\w-]+))?", re.A
)


class Entry(NamedTuple):
    site: str | None
    id: str
    invite: str | None

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """From a tournament's link, or its id."""
        return cls(**found.groupdict()) if (found := LINK.fullmatch(text)) else None

    def submit(self, http: httpx.Client) -> None:
        body = {"invite": self.invite} if self.invite else {}
        call(http, "POST", f"/tournaments/{self.id}/join", json=body)
