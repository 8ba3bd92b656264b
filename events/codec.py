"""Events to JSON and back. Secrets are filed apart, each with those who may see it."""

import re
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import get_args

from games.catalog import GAMES
from games.contract import EVERYONE, Audience, Event, Json
from games.match import MATCH_EVENTS


def dump(event: Event) -> Json:
    name, names, secret = _layout(type(event))
    data = {"type": name} | {field: getattr(event, field) for field in names}
    return conceal(data, dict.fromkeys(secret, event.seen_by))


def conceal(data: Json, audiences: Mapping[str, Audience]) -> Json:
    secrets = {
        field: {"value": data[field], "seen_by": seen_by}
        for field, seen_by in audiences.items()
        if seen_by != EVERYONE
    }
    if not secrets:
        return data
    return {field: data[field] for field in data if field not in secrets} | {"secrets": secrets}


def load(game: str, seen: Json) -> Event:
    """An event from its redacted JSON. The secrets that were left out come back as None."""
    data = dict(seen)
    return _types(game)[data.pop("type")](**data)


@cache
def _types(game: str) -> dict[str, type[Event]]:
    # A match does not know its game until its first event has been applied.
    kinds: list[type[Event]] = [*MATCH_EVENTS, *(GAMES[game].events if game else ())]
    return {_layout(kind)[0]: kind for kind in kinds}


@cache
def _layout(kind: type) -> tuple[str, list[str], list[str]]:
    """An event type's stored name, its fields, and those of them that are secret."""
    own = [field for field in fields(kind) if field.name != "seen_by"]
    return (
        re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__).lower(),
        [field.name for field in own],
        [field.name for field in own if "secret" in get_args(field.type)],
    )
