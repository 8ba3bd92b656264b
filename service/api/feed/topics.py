"""Chat and the rematch's offer on the feed: named events with no id, which only seats are sent.

They are not in the log, so there is nothing to resume from. A feed is first told how things stand,
and from then on whatever differs from what it was told last.
"""

from typing import NamedTuple

import orjson

from games.contract import Json
from service.social import chat, rematch
from service.store.players import Caller
from service.store.potager import Potager

CHAT, REMATCH = TOPICS = ("chat", "rematch")
# A page cannot see a comment line, and no entry would show it that a quiet feed has died.
HEARTBEAT_EVENT = b"event: heartbeat\ndata: {}\n\n"


class Topics(NamedTuple):
    """How things stand at one table."""

    messages: dict[int, Json]
    offer: Json | None  # once the match has ended
    seated: frozenset[str]
    writers: dict[int, str]  # of each message; they may have left their seats since

    def mention(self, player: str) -> bool:
        return player in self.seated or player in self.writers.values()

    def are_for(self, app: Potager, caller: Caller | None) -> bool:
        return bool(caller and caller.player in self.seated and app.players.is_signed_in(caller))

    def without(self, blocked: set[str]) -> "Topics":
        heard = {id: each for id, each in self.messages.items() if self.writers[id] not in blocked}
        return self._replace(messages=heard)

    def since(self, told: "Topics | None", wanted: frozenset[str]) -> bytes:
        """The events that bring a reader up to date. Empty if it is."""
        events = b""
        if CHAT in wanted and (not told or told.messages != self.messages):
            known = told.messages if told else {}
            news = [message for id, message in self.messages.items() if known.get(id) != message]
            events += _event(CHAT, {"messages": news, "kept": list(self.messages)})
        if REMATCH in wanted and self.offer and (not told or told.offer != self.offer):
            events += _event(REMATCH, self.offer)
        return events


def read(app: Potager, id: str) -> Topics:
    history = app.matches.load(id)
    said = app.chats.after(id, 0)
    messages = {message["id"]: message for message in chat.shown(app, history.match, said)}
    offer = rematch.shown(app, history) if history.match.ended else None
    # Read last, so that nobody is sent what was said after they left their seat.
    seated = frozenset(filter(None, app.matches.load(id).match.players))
    return Topics(messages, offer, seated, {message["id"]: message["player"] for message in said})


def stamps(app: Potager, ids: list[str]) -> list[object]:
    """For each match, a value that is cheap to read and changes when its chat or its offer does."""
    return list(zip(app.chats.counts(ids), app.rematches.get_all(ids), strict=True))


def _event(name: str, data: Json) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name.encode(), orjson.dumps(data))
