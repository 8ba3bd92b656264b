"""What has happened since a player's last move, as that player may know it."""

from events.redaction import redact
from games.contract import Json
from projections.recap import last_own_move
from service.play import access
from service.store.potager import Potager

LONGEST = 200


def recap(app: Potager, id: str, player: str) -> Json:
    history = access.open_match(app, id, player)
    seat, seq = access.seat_in(history.match, player), history.seq
    floor = max(seq - LONGEST, 0)
    moved = last_own_move(app.log, history, seat, floor - 1)
    after = max(moved, floor)
    entries = app.log.read(id, after + 1, seq) if after < seq else []
    news = [redact(entry, seat) for entry in entries if not entry.is_recalled]
    return {"entries": news, "complete": moved >= floor}
