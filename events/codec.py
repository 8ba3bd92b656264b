"""Events to JSON and back. Secrets are stored apart, each with those who may see it."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import cache

from games.catalog import GAMES, BrokenGame
from games.contract import EVERYONE, NOBODY, SERVICE, Audience, Event, Json
from games.match import MATCH_EVENTS


def dump(game: str, event: Event) -> Json:
    kind = type(event)
    if _TYPES[game].get(kind.stored_name) is not kind:
        raise TypeError(f"{kind.__name__} is not in the game's events, so it could not be read.")
    if event.seen_by is not None and not kind.secret_fields:
        raise TypeError(f"{kind.__name__} has no Secret field, so seen_by would hide nothing.")
    data = {"type": kind.stored_name}
    for field in _fields(kind):
        data[field] = getattr(event, field)
    seen_by = NOBODY if event.seen_by is None else event.seen_by
    if seen_by == EVERYONE or not kind.secret_fields:
        return data
    return conceal(data, dict.fromkeys(kind.secret_fields, seen_by))


def conceal(data: Json, audiences: Mapping[str, Audience]) -> Json:
    """An event or an action as it is stored, given who may see each of its secret fields."""
    secrets = {}
    for field, seen_by in audiences.items():
        if field == "type" or field not in data:
            raise TypeError(f"{data.get('type')} has no field {field} that can be kept secret.")
        if seen_by != EVERYONE:
            secrets[field] = {"value": data[field], "seen_by": _checked(seen_by)}
    if not secrets:
        return data
    return {field: data[field] for field in data if field not in secrets} | {"secrets": secrets}


def load(game: str, seen: Json) -> Event:
    """An event from its redacted JSON. The secrets that were left out come back as None."""
    data = dict(seen)
    return _TYPES[game][data.pop("type")](**data)


def _checked(seen_by: Audience) -> Audience:
    if seen_by == SERVICE:
        return SERVICE
    if isinstance(seen_by, list | tuple | range) and all(type(seat) is int for seat in seen_by):
        return list(seen_by)
    raise TypeError(f"A secret is seen by a list of seats, EVERYONE or NOBODY, not {seen_by!r}.")


@cache
def _fields(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.name != "seen_by"]


def _by_name(game: str, own: Iterable[type[Event]]) -> dict[str, type[Event]]:
    types: dict[str, type[Event]] = {}
    for kind in (*MATCH_EVENTS, *own):
        other = types.setdefault(kind.stored_name, kind)
        if other is not kind:
            raise BrokenGame(
                f"games/{game}/rules.py: {kind.__name__} would be stored as {kind.stored_name},"
                f" like {other.__module__}.{other.__name__}. Give it another name."
            )
    return types


# A match does not know its game until its first event has been applied.
_TYPES = {"": _by_name("", ())} | {id: _by_name(id, game.events) for id, game in GAMES.items()}
