"""What a caller is shown of a tournament."""

from collections.abc import Sequence
from dataclasses import asdict

from games.contract import Json
from service.store.potager import Potager
from service.store.tournaments import PUBLIC, Loaded
from service.tournaments.entering import invite
from service.validation.names import Person, unclear
from tournaments.standings import BYE, POINT, points_at, standings
from tournaments.tournament import Round, Tournament

LISTED = 50


def view(app: Potager, loaded: Loaded, player: str | None) -> Json:
    tournament = loaded.state
    # All that the state gives is taken before any I/O, during which it may move on.
    shown: Json = _summary(loaded, player) | {
        "rounds": [_round(tournament, round) for round in tournament.rounds if round.is_set],
        "standings": _standings(tournament),
        "invite": invite(tournament) if tournament.includes(player) else None,
    }
    people = [id for id, entrant in tournament.entrants.items() if not entrant.bot]
    names, programs = app.players.names(people), app.players.programs(people)
    entered = {n: Person(names.get(id), id in programs) for n, id in enumerate(people, 1)}
    numbers = {people[number - 1]: number for number in unclear(entered)}
    for row in shown["standings"]:
        if row["entrant"] in numbers:
            row["number"] = numbers[row["entrant"]]
        bot_name = row["bot"] and f"Bot ({row['bot']}) {row['entrant'].removeprefix('bot-')}"
        row.update(name=bot_name or names.get(row["entrant"]), program=row["entrant"] in programs)
    return _named(app, [shown])[0]


def listed(app: Potager, player: str | None) -> Json:
    """The latest public tournaments, and the player's own."""
    own = app.tournaments.listed(player, LISTED) if player else ()
    mine = [_summary(each, player) for each in own if each.state.includes(player)]
    public = [_summary(each, player) for each in app.tournaments.listed(PUBLIC, LISTED)]
    return {"mine": _named(app, mine), "public": _named(app, public)}


def _named(app: Potager, summaries: Sequence[Json]) -> list[Json]:
    names = app.tournaments.names([each["id"] for each in summaries])
    return [each | {"name": name} for each, name in zip(summaries, names, strict=True)]


def _summary(loaded: Loaded, player: str | None) -> Json:
    tournament, terms = loaded.state, asdict(loaded.state.terms)
    planned = terms.pop("rounds")
    return terms | {
        "id": loaded.id,
        "seq": loaded.last.seq,
        "status": tournament.status,
        "round": sum(round.is_set for round in tournament.rounds),
        "planned_rounds": planned,
        "entrants": len(tournament.active),
        "you": _you(tournament, player),
    }


def _you(tournament: Tournament, player: str | None) -> Json:
    entrant = tournament.entrants.get(player or "")
    latest = tournament.rounds[-1] if tournament.rounds else None
    tables = latest.tables if latest and latest.is_set else []
    playing = (table.match for table in tables if player in table.entrants and not table.places)
    return {
        "entrant": player if entrant else None,
        "state": entrant and entrant.state,
        "organiser": player == tournament.organiser,
        "match": None if tournament.has_ended else next(playing, None),
    }


def _round(tournament: Tournament, round: Round) -> Json:
    return {
        "matches": [table.match for table in round.tables if not table.is_erased],
        "byes": round.byes,
        "bye_points": _points(BYE[tournament.terms.format]),
        "tables": [
            {
                "match": None if table.is_erased else table.match,
                "entrants": table.entrants,
                "points": (points := points_at(table)) and [_points(each) for each in points],
            }
            for table in round.tables
        ],
    }


def _standings(tournament: Tournament) -> list[Json]:
    return [
        {
            "entrant": row.entrant,
            "bot": tournament.entrants[row.entrant].bot,
            "state": tournament.entrants[row.entrant].state,
            "place": row.place,
            "points": _points(row.points),
            "played": row.played,
            "wins": row.wins,
            "buchholz": _points(row.rivals / POINT),
            "sonneborn_berger": _points(row.beaten / POINT),
        }
        for row in standings(tournament)
    ]


def _points(twelfths: float) -> float:
    return round(twelfths / POINT, 3)
