"""Reporting a name or a chat message to the host. Whoever is reported is not told."""

from typing import NamedTuple

from games.contract import Json, Seat
from service.play import access
from service.store.limits import Rate
from service.store.matches import now
from service.store.potager import Potager
from service.store.reports import Report
from service.validation.problems import Problem, invalid

NOTE_LENGTH = 300
REPORTS = Rate("reports", 10, 3600)  # a player
REPORTS_FROM = Rate("reports-from", 60, 3600)  # a network address, since new players cost nothing


class Complaint(NamedTuple):
    reporter: str
    source: str  # their network address
    note: str


def report_player(app: Potager, complaint: Complaint, player: str) -> None:
    _file(app, complaint, player)


def report_seat(app: Potager, complaint: Complaint, id: str, seat: Seat) -> None:
    """For anyone who may watch, since a view gives names but no ids."""
    players = access.open_match(app, id, complaint.reporter).match.players
    if seat >= len(players):
        raise invalid("seat", "This match has no such seat.")
    _file(app, complaint, players[seat] or "", id)


def report_message(app: Potager, complaint: Complaint, id: str, number: int) -> None:
    access.open_as_seated(app, id, complaint.reporter)
    if not (message := app.chats.get(id, number)):
        raise Problem(404, "not_found", "There is no such message.")
    _file(app, complaint, message["player"], id, message)


def _file(
    app: Potager,
    complaint: Complaint,
    player: str,
    match: str | None = None,
    message: Json | None = None,
) -> None:
    reporter, source, note = complaint
    if player == reporter:
        raise Problem(409, "not_now", "You cannot report yourself.")
    if not (player.isalnum() and (name := app.players.names([player]).get(player))):
        raise Problem(404, "not_found", "There is no such player.")
    app.limits.spend(REPORTS, reporter)
    app.limits.spend(REPORTS_FROM, source)
    number, text = (message["id"], message["text"]) if message else (None, None)
    app.reports.add(Report(now(), reporter, player, name, note, match, number, text))
