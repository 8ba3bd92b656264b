"""Table chat. It is no part of the log, so it can be trimmed and erased. Only seats read it."""

from games.contract import Json
from games.match import Match
from projections.programs import is_program
from service.people import sanctions
from service.play import access
from service.store.limits import Rate
from service.store.matches import now
from service.store.potager import Potager
from service.validation.problems import Problem

LENGTH = 500
MESSAGES = Rate("chat", 20, 60)  # a player


def say(app: Potager, id: str, player: str, text: str, press: str = "") -> Json:
    """The same `press` again gives the same message, however the first try ended."""
    match = access.open_as_seated(app, id, player).match
    sanctions.refuse_muted(app, player)
    app.limits.spend(MESSAGES, player)
    if not (message := app.chats.add(id, player, text, now(), press)):
        raise Problem(409, "not_now", "Your data is being deleted, so the message was not kept.")
    return _shown(match, message, app.players.names([player]))


def read(app: Potager, id: str, player: str, after: int) -> list[Json]:
    match = access.open_as_seated(app, id, player).match
    blocked = app.blocks.of(player)
    said = [each for each in app.chats.after(id, after) if each["player"] not in blocked]
    return shown(app, match, said)


def shown(app: Potager, match: Match, messages: list[Json]) -> list[Json]:
    names = app.players.names(message["player"] for message in messages)
    return [_shown(match, message, names) for message in messages if message["player"] in names]


def _shown(match: Match, message: Json, names: dict[str, str]) -> Json:
    player, public = message["player"], {key: message[key] for key in ("id", "at", "text")}
    writer = {"name": names.get(player, ""), "program": is_program(player)}
    return public | {"seat": match.seat_of(player)} | writer
