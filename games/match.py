"""A match of any game: its seats, rounds and scores, and the events that change them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Final, Literal, NamedTuple

from games.catalog import GAMES
from games.contract import UNDO, Action, Event, Game, Json, Seat, Secret, Table
from games.script import Script, Step, step

OPEN, PLAYING, FINISHED, ABANDONED = STATUSES = ("open", "playing", "finished", "abandoned")
TIMED_OUT, RESIGNED = "timed_out", "resigned"
ORIGINS = ("import", "fork", "lesson", "puzzle", "tournament")
IMPORT, FORK, LESSON, PUZZLE, TOURNAMENT = ORIGINS
KEPT, DECLINED, WITHDRAWN, LAPSED = CHALLENGE_STATES = ("kept", "declined", "withdrawn", "lapsed")
LOT: Final = "lot"
Starter = Seat | Literal["lot"]


class Sitter(NamedTuple):
    """What is public about whoever has a seat."""

    taken: bool = False
    bot: str | None = None
    stand_in: str | None = None  # why a bot is playing a person's seat
    answer_for_me: bool = False

    @property
    def is_person(self) -> bool:
        return self.taken and not self.bot


class Question(NamedTuple):
    """A decision that a seat has yet to make."""

    seq: int  # the entry that asked for it
    since: str  # when the seat's clock started
    undone: int = 0  # moves that the seat has taken back and not yet made again
    stand_in_asked_by: tuple[Seat, ...] = ()


class Challenge(NamedTuple):
    """A seat that is kept for one player, or that was and is still empty."""

    player: str | None
    state: str
    seq: int  # the entry that gave it this state
    since: str  # when it was made


@dataclass
class Match:
    """A match as one viewer knows it. What that viewer was not told stays None."""

    game_id: str = ""
    rules: int = 0  # the `version` of the game when the match was made
    options: Json = field(default_factory=dict)
    visibility: str = ""
    turn_seconds: int | None = None
    rated: bool = False
    origin: Json | None = None
    creator: str | None = None
    commitment: str = ""  # the SHA-256 of the seed
    seed: str | None = None
    from_position: bool = False
    position: Json | None = None
    script: Script | None = None  # until somebody departs from it
    past: int = 0  # how many of the script's moves are played along with the deal
    starter: Starter = 0  # of the first round, as the creator asked

    sitters: list[Sitter] = field(default_factory=list)
    players: list[str | None] = field(default_factory=list)
    challenges: dict[Seat, Challenge] = field(default_factory=dict)  # until the first deal
    unseated: tuple[str | None, ...] = ()  # whose seats the host has freed; until the first deal
    status: str = OPEN
    round: int = 0
    scores: list[int] = field(default_factory=list)
    winners: list[Seat] = field(default_factory=list)
    halted: bool = False  # the host of the site ended it
    table: Table | None = None

    seq: int = 0
    at: str = ""
    questions: dict[Seat, Question] = field(default_factory=dict)
    moves: int = 0  # in this round
    attended: bool = False  # whether a person has moved in this round

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.game_id]

    @property
    def ended(self) -> bool:
        return self.status in (FINISHED, ABANDONED)

    @property
    def awaits_tally(self) -> bool:
        return self.status == PLAYING and self.table is not None and self.table.over

    @property
    def people(self) -> dict[Seat, Sitter]:
        return {seat: sitter for seat, sitter in enumerate(self.sitters) if sitter.is_person}

    @property
    def kept(self) -> dict[Seat, Challenge]:
        """The challenges that await an answer."""
        challenges = self.challenges if self.status == OPEN else {}
        return {seat: each for seat, each in challenges.items() if each.state == KEPT}

    @property
    def origin_kind(self) -> str | None:
        return self.origin["kind"] if self.origin else None

    @property
    def tournament(self) -> str | None:
        return self.origin.get(TOURNAMENT) if self.origin else None

    @property
    def is_recalling(self) -> bool:
        """Whether the next move is one of the script's past."""
        return self.round == 1 and self.moves < self.past

    def scripted(self, move: int) -> Step | None:
        """The script's step for this round's move of that number, from 1."""
        moves = self.script["moves"] if self.script and self.round == 1 else []
        return moves[move - 1] if 0 < move <= len(moves) else None

    def seat_of(self, player: str | None) -> Seat | None:
        return self.players.index(player) if player and player in self.players else None

    def kept_for(self, player: str | None) -> Seat | None:
        seats = (seat for seat, each in self.kept.items() if player and each.player == player)
        return next(seats, None)

    def played_by_bot(self, seat: Seat) -> bool:
        """Whether a bot answers this seat's present prompt."""
        sitter = self.sitters[seat]
        if sitter.bot or sitter.stand_in:
            return True
        return sitter.answer_for_me and self.game.is_response(self.table)

    def copy(self) -> "Match":
        """Events change only these four in place, so the rest can be shared."""
        twin = Match(**self.__dict__)
        twin.sitters, twin.players = list(self.sitters), list(self.players)
        twin.questions, twin.table = dict(self.questions), self.table and self.table.copy()
        return twin

    def evolve(self, event: Event) -> None:
        event.apply(self.table if event.on_table else self)

    def count_move(self, seat: Seat, action: Action) -> None:
        """Call before the move's events: it closes the seat's question."""
        self.attended = self.attended or not (self.played_by_bot(seat) or self.is_recalling)
        self.moves += 1
        if (due := self.scripted(self.moves)) and due != step(seat, action, due["draws"]):
            self.script = None
        question = self.questions.pop(seat)
        # A clock runs on through an undo and the move that replaces it, so no time is gained.
        since = question.since if self.turn_seconds else self.at
        if action["type"] == UNDO:
            self.questions[seat] = Question(self.seq, since, question.undone + 1)
        elif question.undone:
            self.questions[seat] = Question(self.seq, since, question.undone - 1)

    def ask(self) -> None:
        """Call after an entry's events: it opens a question for each seat that is newly awaited."""
        waiting = self.table.waiting_for() if self.table and not self.ended else []
        self.questions = {
            seat: self.questions.get(seat) or Question(self.seq, self.at) for seat in waiting
        }


@dataclass(slots=True)
class MatchEvent(Event):
    """An event of the match itself. All others belong to the game's table."""

    on_table: ClassVar[bool] = False


@dataclass(slots=True)
class Created(MatchEvent):
    game: str
    rules: int
    options: Json
    seats: int
    visibility: str
    turn_seconds: int | None
    rated: bool
    origin: Json | None
    creator: Secret[str] = None

    def apply(self, match: Match) -> None:
        match.game_id, match.rules, match.options = self.game, self.rules, self.options
        match.visibility, match.turn_seconds = self.visibility, self.turn_seconds
        match.rated, match.origin, match.creator = self.rated, self.origin, self.creator
        match.sitters = [Sitter()] * self.seats
        match.players = [None] * self.seats
        match.scores = [0] * self.seats


@dataclass(slots=True)
class Committed(MatchEvent):
    commitment: str
    seed: Secret[str] = None

    def apply(self, match: Match) -> None:
        match.commitment, match.seed = self.commitment, self.seed


@dataclass(slots=True)
class Positioned(MatchEvent):
    """The first round will start from a position."""

    scores: list[int]
    position: Secret[Json] = None

    def apply(self, match: Match) -> None:
        match.from_position, match.position = True, self.position
        match.scores = self.scores


@dataclass(slots=True)
class Scripted(MatchEvent):
    """The first round will follow a script."""

    scores: list[int]
    past: int
    script: Secret[Script] = None

    def apply(self, match: Match) -> None:
        match.from_position, match.script, match.past = True, self.script, self.past
        match.scores = self.scores


@dataclass(slots=True)
class Recalled(MatchEvent):
    """Tells that a move is of the script's past: whoever has the seat now did not make it."""

    def apply(self, match: Match) -> None:
        pass


@dataclass(slots=True)
class StarterSet(MatchEvent):
    starter: Starter

    def apply(self, match: Match) -> None:
        match.starter = self.starter


@dataclass(slots=True)
class LotDrawn(MatchEvent):
    """Tells of the draw. The deal that follows gives that seat the first turn."""

    seat: Seat

    def apply(self, match: Match) -> None:
        pass


@dataclass(slots=True)
class Seated(MatchEvent):
    seat: Seat
    bot: str | None
    player: Secret[str] = None

    def apply(self, match: Match) -> None:
        match.sitters[self.seat] = Sitter(taken=True, bot=self.bot)
        match.players[self.seat] = self.player
        match.challenges = {s: each for s, each in match.challenges.items() if s != self.seat}


@dataclass(slots=True)
class SeatKept(MatchEvent):
    seat: Seat
    player: Secret[str] = None

    def apply(self, match: Match) -> None:
        challenge = Challenge(self.player, KEPT, match.seq, match.at)
        match.challenges = match.challenges | {self.seat: challenge}


@dataclass(slots=True)
class SeatFreed(MatchEvent):
    seat: Seat
    reason: str

    def apply(self, match: Match) -> None:
        challenge = match.challenges[self.seat]._replace(state=self.reason, seq=match.seq)
        match.challenges = match.challenges | {self.seat: challenge}


@dataclass(slots=True)
class Unseated(MatchEvent):
    """Tells that its entry's `Left` is the host's doing."""

    seat: Seat
    player: Secret[str] = None  # since the seat is empty by the time an extra event is folded

    def apply(self, match: Match) -> None:
        match.unseated = (*match.unseated, self.player)


@dataclass(slots=True)
class Left(MatchEvent):
    seat: Seat

    def apply(self, match: Match) -> None:
        match.sitters[self.seat], match.players[self.seat] = Sitter(), None


@dataclass(slots=True)
class StandInAsked(MatchEvent):
    seat: Seat
    awaited: Seat

    def apply(self, match: Match) -> None:
        question = match.questions[self.awaited]
        asked_by = (*question.stand_in_asked_by, self.seat)
        match.questions[self.awaited] = question._replace(stand_in_asked_by=asked_by)


@dataclass(slots=True)
class StoodIn(MatchEvent):
    seat: Seat
    reason: str

    def apply(self, match: Match) -> None:
        match.sitters[self.seat] = match.sitters[self.seat]._replace(stand_in=self.reason)


@dataclass(slots=True)
class Returned(MatchEvent):
    seat: Seat

    def apply(self, match: Match) -> None:
        match.sitters[self.seat] = match.sitters[self.seat]._replace(stand_in=None)
        if question := match.questions.get(self.seat):
            match.questions[self.seat] = question._replace(since=match.at, stand_in_asked_by=())


@dataclass(slots=True)
class AnswerForMeSet(MatchEvent):
    seat: Seat
    on: bool

    def apply(self, match: Match) -> None:
        match.sitters[self.seat] = match.sitters[self.seat]._replace(answer_for_me=self.on)


@dataclass(slots=True)
class RoundBegan(MatchEvent):
    """A snapshot of all that earlier rounds changed, so that none of them need be read."""

    round: int
    scores: list[int]
    sitters: list[Json]
    players: Secret[Sequence[str | None]] = None

    def apply(self, match: Match) -> None:
        match.status, match.round, match.scores = PLAYING, self.round, self.scores
        match.sitters = [Sitter(**sitter) for sitter in self.sitters]
        match.players = list(self.players or match.players)
        match.table = match.game.table(len(self.scores), match.options)
        match.questions, match.moves, match.attended = {}, 0, False
        match.challenges, match.unseated = {}, ()


@dataclass(slots=True)
class Tallied(MatchEvent):
    round: int
    scores: list[int]
    points: list[Json]

    def apply(self, match: Match) -> None:
        match.scores = self.scores


@dataclass(slots=True)
class Claimed(MatchEvent):
    """Tells why the match ends early."""

    seat: Seat

    def apply(self, match: Match) -> None:
        pass


@dataclass(slots=True)
class Halted(MatchEvent):
    """Whoever runs the service ends the match early, so it counts towards no rating."""

    def apply(self, match: Match) -> None:
        match.halted = True


@dataclass(slots=True)
class PuzzleEnded(MatchEvent):
    """Tells how a try at a puzzle came out."""

    seat: Seat
    solved: bool

    def apply(self, match: Match) -> None:
        pass


@dataclass(slots=True)
class Ended(MatchEvent):
    status: str
    winners: list[Seat]
    seed: str

    def apply(self, match: Match) -> None:
        match.status, match.winners, match.seed = self.status, self.winners, self.seed


# The first release's `potager bot` stops at an event that it does not know. So viewers are told
# of newer types apart from the rest, and the cards and questions must come out right without them.
EXTRA_EVENTS: tuple[type[Event], ...] = (
    StarterSet,
    LotDrawn,
    StandInAsked,
    Claimed,
    Halted,
    Scripted,
    Recalled,
    PuzzleEnded,
    SeatKept,
    SeatFreed,
    Unseated,
)

MATCH_EVENTS: tuple[type[Event], ...] = (
    Created,
    Committed,
    Positioned,
    Seated,
    Left,
    StoodIn,
    Returned,
    AnswerForMeSet,
    RoundBegan,
    Tallied,
    Ended,
    *EXTRA_EVENTS,
)
