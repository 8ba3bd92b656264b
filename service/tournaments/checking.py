"""Whether a tournament's log agrees with itself and with its matches."""

from collections.abc import Iterator

from games.catalog import GAMES
from service.store.potager import Potager
from service.store.tournaments import Loaded
from service.tournaments.running import result_of
from service.validation.problems import NoSuchMatch
from tournaments.tournament import Table, Tournament


def faults(app: Potager, id: str) -> Iterator[str]:
    first, *entries = app.tournaments.log.read(id)
    loaded = Loaded(id, first)
    tournament = loaded.state
    if tournament.terms.game not in GAMES:  # its matches cannot be read
        return
    for entry in entries:
        due, rounds = sorted(tournament.active), list(tournament.rounds)
        was_over = not rounds or rounds[-1].is_over
        loaded.add(entry)
        for round in tournament.rounds[len(rounds) :]:
            seated = [each for table in round.tables for each in table.entrants]
            if not was_over or sorted(seated + round.byes) != due:
                yield f"Round {len(rounds) + 1} came early, or does not pair each entrant once."
    for number, round in enumerate(tournament.rounds, 1):
        for table in round.tables if round.is_set else ():
            if not table.is_erased and (fault := _fault_at(app, id, tournament, table)):
                yield f"Round {number}: match {table.match} {fault}."


def _fault_at(app: Potager, id: str, tournament: Tournament, table: Table) -> str | None:
    try:
        history = app.matches.load(table.match)
    except NoSuchMatch:
        return "is missing"
    match = history.match
    seated = [
        player or sitter.bot for player, sitter in zip(match.players, match.sitters, strict=True)
    ]
    paired = [tournament.entrants[each].bot or each for each in table.entrants]
    if match.tournament != id or seated != paired:
        return "is not between those who were paired"
    if table.places and not (match.ended and table.places == result_of(app, history).places):
        return "did not end as it was scored"
    return None
