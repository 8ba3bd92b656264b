"""A record: the log of a match that has ended, with every card up, as one JSON object."""

from collections.abc import Container, Sequence

from events.entry import Entry
from events.redaction import ALL, redact
from games.contract import Json, Seat
from games.match import Match
from games.places import places_in

FORMAT, VERSION = "potager-record", 1


def write(
    match: Match,
    names: Sequence[str | None],
    entries: Sequence[Entry],
    programs: Container[Seat] = (),
) -> Json:
    return heading(match, names, programs) | {"entries": [redact(entry, ALL) for entry in entries]}


def heading(match: Match, names: Sequence[str | None], programs: Container[Seat] = ()) -> Json:
    """What a record says besides its entries. All but who played follows from them."""
    # Where a bot finished someone's seat, the scores and the winners do not give the result.
    places = any(sitter.stand_in for sitter in match.sitters) and places_in(match)
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game_id,
        "rules": match.rules,
        "options": match.options,
        "players": [
            {"name": name if sitter.is_person else None, "bot": sitter.bot}
            | ({"program": True} if sitter.is_person and seat in programs else {})
            for seat, (name, sitter) in enumerate(zip(names, match.sitters, strict=True))
        ],
        "status": match.status,
        "scores": match.scores,
        "winners": match.winners,
        **({"places": places} if places else {}),
        "commitment": match.commitment,
        "seed": match.seed,
    }
