"""A tournament's state, and the events that change it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.contract import Json
from games.match import OPEN, PLAYING

SWISS, LEAGUE = FORMATS = ("swiss", "league")
TABLE_SIZES = range(2, 5)
# Whether an entrant is paired. Only a removed one cannot come back.
IN, WITHDRAWN, PAUSED, REMOVED = STATES = ("in", "withdrawn", "paused", "removed")

EntrantId = str  # a player's id, or "bot-" and a number


@dataclass(frozen=True)
class Terms:
    """What the organiser chose. The name is not here, since a log cannot be corrected."""

    game: str
    format: str
    table_size: int
    rounds: int | None  # a league plays until all have met
    options: Json
    turn_seconds: int
    visibility: str
    rated: bool
    starts_at: str | None


class Entrant(NamedTuple):
    bot: str | None  # its level
    state: str = IN


@dataclass
class Table:
    match: str
    entrants: list[EntrantId]  # by seat. The first has the first turn.
    places: list[int] | None = None  # once the match is over
    forfeits: list[EntrantId] = field(default_factory=list)  # a stand-in finished their seats
    is_erased: bool = False  # its match has been removed, though its result stands


@dataclass
class Round:
    tables: list[Table]
    byes: list[EntrantId]
    is_set: bool = False  # whether its matches have been made

    @property
    def is_over(self) -> bool:
        return all(table.places for table in self.tables)


@dataclass
class Tournament:
    terms: Terms
    organiser: str
    seed: str  # never served: the invite and the matches' ids are made from it
    status: str = OPEN
    entrants: dict[EntrantId, Entrant] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)

    @property
    def has_ended(self) -> bool:
        return self.status not in (OPEN, PLAYING)

    @property
    def active(self) -> list[EntrantId]:
        return [id for id, entrant in self.entrants.items() if entrant.state == IN]

    def includes(self, player: str | None) -> bool:
        entrant = self.entrants.get(player or "")
        return player == self.organiser or (entrant is not None and entrant.state != REMOVED)

    def table_of(self, match: str) -> Table | None:
        tables = (table for round in self.rounds for table in round.tables)
        return next((table for table in tables if table.match == match), None)

    def table_in_play(self, match: str) -> Table | None:
        tables = self.rounds[-1].tables if self.rounds else []
        return next((each for each in tables if each.match == match and not each.places), None)


@dataclass(frozen=True)
class Created:
    """Always the first event. The state is made from it, so it has no `apply`."""

    terms: Json
    organiser: str
    seed: str

    def tournament(self) -> Tournament:
        return Tournament(Terms(**self.terms), self.organiser, self.seed)


@dataclass(frozen=True)
class Entered:
    """For the first time, or again."""

    entrant: EntrantId
    bot: str | None

    def apply(self, tournament: Tournament) -> None:
        tournament.entrants[self.entrant] = Entrant(self.bot)


@dataclass(frozen=True)
class Left:
    """Their results stay."""

    entrant: EntrantId
    state: str

    def apply(self, tournament: Tournament) -> None:
        entrants = tournament.entrants
        entrants[self.entrant] = entrants[self.entrant]._replace(state=self.state)


@dataclass(frozen=True)
class Started:
    def apply(self, tournament: Tournament) -> None:
        tournament.status = PLAYING


@dataclass(frozen=True)
class Paired:
    """The outcome of pairing, so that a replay never pairs again."""

    tables: dict[str, list[EntrantId]]  # by the id of the match that each will be
    byes: list[EntrantId]

    def apply(self, tournament: Tournament) -> None:
        tables = [Table(match, entrants) for match, entrants in self.tables.items()]
        tournament.rounds.append(Round(tables, self.byes))


@dataclass(frozen=True)
class TablesSet:
    """Every match of the latest round exists, so the round can be shown."""

    def apply(self, tournament: Tournament) -> None:
        tournament.rounds[-1].is_set = True


@dataclass(frozen=True)
class Scored:
    match: str
    places: list[int]
    forfeits: list[EntrantId]

    def apply(self, tournament: Tournament) -> None:
        table = tournament.table_in_play(self.match)
        assert table
        table.places, table.forfeits = self.places, self.forfeits


@dataclass(frozen=True)
class Erased:
    """A table's match is being removed from the service."""

    match: str

    def apply(self, tournament: Tournament) -> None:
        table = tournament.table_of(self.match)
        assert table
        table.is_erased = True


@dataclass(frozen=True)
class Ended:
    status: str

    def apply(self, tournament: Tournament) -> None:
        tournament.status = self.status


Event = Entered | Left | Started | Paired | TablesSet | Scored | Erased | Ended
