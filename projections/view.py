"""A viewer's view. It is made from that viewer's fold alone, so it cannot hold a secret."""

from events.redaction import Viewer
from games.commands import claimant
from games.contract import Json, Seat
from games.match import RESIGNED, Match
from games.places import places_in
from projections.history import History
from projections.undo import undoable


def prompt_id(id: str, seq: int, seat: Seat) -> str:
    return f"{id}.{seq}.{seat}"


def view(history: History, viewer: Viewer) -> Json:
    """All of a view that comes from the log. The service adds names and the deadline."""
    match = history.known_to(viewer)
    seat = viewer if isinstance(viewer, int) else None
    move = None if seat is None else undoable(history, seat)
    return summary(history.id, match) | {
        "seat": seat,
        "prompt": None if seat is None else _prompt(history.id, match, seat),
        "undo": move and {"seq": move.seq},
        "may_claim": seat is not None and not match.ended and seat == claimant(match),
        "table": match.table and match.table.shown(),
        "starter": match.starter,
        "commitment": match.commitment,
        "seed": match.seed,
    }


def summary(id: str, match: Match) -> Json:
    """What lists of matches show. Every viewer knows it."""
    return {
        "id": id,
        "game": match.game_id,
        "options": match.options,
        "status": match.status,
        "seq": match.seq,
        "updated_at": match.at,
        "round": max(match.round, 1),
        "players": [_sitter(match, seat) for seat in range(len(match.sitters))],
        "scores": match.scores,
        "winners": match.winners,
        "places": places_in(match),
        "waiting_for": list(match.questions),
        "visibility": match.visibility,
        "turn_seconds": match.turn_seconds,
        "rated": match.rated,
        "from_position": match.from_position,
        "origin": match.origin,
    }


def _sitter(match: Match, seat: Seat) -> Json:
    shown, challenge = match.sitters[seat]._asdict(), match.challenges.get(seat)
    return shown | {"challenge": challenge.state} if challenge else shown


def _prompt(id: str, match: Match, seat: Seat) -> Json | None:
    if seat not in match.questions or match.sitters[seat].stand_in == RESIGNED:
        return None
    return {
        "id": prompt_id(id, match.questions[seat].seq, seat),
        "actions": match.game.legal(match.table, seat),
        "barred": match.game.barred(match.table, seat),
    }
