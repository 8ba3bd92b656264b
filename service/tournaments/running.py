"""What carries a tournament on. Each step reads the logs, so a repeat or a crash does no harm."""

from functools import partial
from time import time

from events.entry import seconds
from events.outbox import Marker
from games import commands as match_commands
from games.commands import Plan
from games.contract import Events, Seat
from games.match import FINISHED, OPEN, PLAYING, TIMED_OUT, TOURNAMENT, Match
from games.places import places
from projections.history import History
from projections.recap import last_own_move
from service.store.matches import new_seed
from service.store.potager import Potager
from service.store.subscriptions import TOURNAMENT_OVER, TOURNAMENT_PAUSED
from tournaments import commands
from tournaments.tournament import Table, Tournament


def advance(app: Potager, id: str) -> float | None:
    """Start, pair and set the tables, as far as is due. Returns a start that is still to come."""
    tournament = app.tournaments.load(id).state
    if tournament.status == OPEN and (starts_at := tournament.terms.starts_at):
        if seconds(starts_at) > time():
            return seconds(starts_at)
        app.tournaments.run(id, commands.start_on_time)
    tournament = app.tournaments.run(id, commands.next_round).state
    if tournament.status == PLAYING and not (latest := tournament.rounds[-1]).is_set:
        number = len(tournament.rounds)
        for table in latest.tables:
            app.matches.create_once(table.match, partial(_seat, id, tournament, number, table))
        matches = [table.match for table in latest.tables]
        app.tournaments.run(id, partial(commands.note_tables_set, matches=matches))
    if tournament.status == FINISHED:
        _tell_of_the_end(app, tournament)
    return None


def _tell_of_the_end(app: Potager, tournament: Tournament) -> None:
    tables = (table for round in tournament.rounds if round.is_set for table in round.tables)
    kept = (table for table in tables if not table.is_erased)
    latest = {id: (table, seat) for table in kept for seat, id in enumerate(table.entrants)}
    for id in tournament.active:
        if id in latest and not tournament.entrants[id].bot:
            _tell(app, TOURNAMENT_OVER, latest[id][0].match, latest[id][1])


def _tell(app: Potager, kind: str, match: str, seat: Seat) -> None:
    app.outbox.add(Marker(match, "notice", f"{kind}:{seat}"), time())


def _seat(id: str, tournament: Tournament, round: int, table: Table, match: Match) -> Events:
    terms, bots = tournament.terms, [tournament.entrants[each].bot for each in table.entrants]
    plan = Plan(
        terms.game,
        [f"bot:{bot}" if bot else "open" for bot in bots],
        terms.options,
        terms.visibility,
        terms.turn_seconds,
        origin={"kind": TOURNAMENT, "tournament": id, "round": round},
        rated=terms.rated,
    )
    yield from match_commands.create(match, plan, None, new_seed())
    for seat, (entrant, bot) in enumerate(zip(table.entrants, bots, strict=True)):
        if not bot:
            yield from match_commands.join(match, entrant, seat)


def report(app: Potager, history: History) -> None:
    """Tell a match's tournament how it ended."""
    match = history.match
    if match.tournament and match.ended:
        result = result_of(app, history)
        app.tournaments.run(match.tournament, partial(commands.score, result=result))
        for seat in result.absent:
            _tell(app, TOURNAMENT_PAUSED, history.id, seat)


def result_of(app: Potager, history: History) -> commands.Result:
    match = history.match
    left = {seat: person.stand_in for seat, person in match.people.items() if person.stand_in}
    timed_out = [seat for seat, reason in left.items() if reason == TIMED_OUT]
    absent = [seat for seat in timed_out if not last_own_move(app.log, history, seat)]
    # An abandoned match is placed too, so that a bot does not suffer for its rivals' absence.
    placed = places(FINISHED, match.sitters, match.scores, match.winners)
    assert placed
    return commands.Result(history.id, placed, list(left), absent)
