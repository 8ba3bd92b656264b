"""Challenges: those that await a player, and declining or withdrawing one.

`seating.py` makes and accepts them, since that is opening a table and joining it.
"""

from events.entry import iso
from events.redaction import SPECTATOR
from games import challenges
from games.contract import Events, Json, Seat
from games.match import DECLINED, WITHDRAWN, Match
from projections import directory
from projections.history import History
from projections.view import summary
from service.people import rivals
from service.play import access, lists, seating
from service.play.due import lapses_at
from service.store import limits
from service.store.potager import Potager
from service.validation.problems import Problem


def awaiting(app: Potager, player: str) -> list[str]:
    """The ids of the matches that await the player's answer, newest first."""
    listed = app.directory.ids(directory.challenged(player))
    # The logs have the last word, since a row may lag behind an answer.
    return [id for id in listed if app.matches.load(id).match.kept_for(player) is not None]


def listed(app: Potager, player: str) -> list[Json]:
    rows = []
    for history in map(app.matches.load, awaiting(app, player)):
        shown = summary(history.id, history.known_to(SPECTATOR))
        shown["challenge"] = _details(app, history.match, player)
        rows.append(directory.Row(shown, list(history.match.players)))
    return lists.listed(app, rows)


def show(app: Potager, id: str, player: str) -> Json:
    """A spectator is not told who was challenged: they have not agreed to be seen here."""
    match = access.open_match(app, id, player).match
    if not (access.belongs(match, player) or access.is_awaited(match, player)):
        raise access.not_seated()
    return _details(app, match, player)


def _details(app: Potager, match: Match, player: str) -> Json:
    made, own, due = match.challenges, match.kept_for(player), lapses_at(match)
    names = app.players.names(each.player for each in made.values())
    programs = app.players.programs(names)
    # The id lets someone who is challenged look the challenger up, or block them.
    challenger = rivals.named(app, [match.creator] if own is not None else [])
    return {
        "seat": own,
        "challenger": challenger[0] if challenger else None,
        "lapses_at": iso(due) if due else None,
        "seats": [
            {
                "seat": seat,
                "name": names.get(each.player or ""),
                "program": each.player in programs,
                "state": each.state,
            }
            for seat, each in made.items()
        ],
    }


def decline(app: Potager, id: str, player: str) -> History:
    """The match as it stood just after the player declined, also when they ask again."""

    def command(match: Match) -> Events:
        if (seat := match.kept_for(player)) is not None:
            yield from challenges.call_off(match, seat, DECLINED)

    app.limits.spend(limits.SEAT_CHANGES, player)
    history = app.matches.run(app.matches.load(id), command)
    for challenge in history.match.challenges.values():
        if (challenge.player, challenge.state) == (player, DECLINED):
            return app.matches.at(id, challenge.seq)
    access.open_match(app, id, player)
    raise Problem(409, "not_now", "No challenge at this table awaits your answer.")


def withdraw(app: Potager, id: str, player: str, seat: Seat) -> History:
    def command(match: Match) -> Events:
        if seat not in match.challenges or match.challenges[seat].state != WITHDRAWN:
            yield from challenges.call_off(match, seat, WITHDRAWN)

    return seating.as_host(app, id, player, command)
