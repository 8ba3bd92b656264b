"""The commands of a match. Each one refuses, or yields the events that follow from it."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

from games.catalog import GAMES
from games.chance import Chance, commitment
from games.contract import (
    NOBODY,
    SERVICE,
    Action,
    Event,
    Events,
    Json,
    Opening,
    Reversible,
    Seat,
    Tally,
    require,
)
from games.match import (
    ABANDONED,
    FINISHED,
    LOT,
    OPEN,
    PLAYING,
    RESIGNED,
    TIMED_OUT,
    TOURNAMENT,
    AnswerForMeSet,
    Claimed,
    Committed,
    Created,
    Ended,
    Halted,
    Left,
    LotDrawn,
    Match,
    Positioned,
    PuzzleEnded,
    Recalled,
    Returned,
    RoundBegan,
    Scripted,
    Seated,
    SeatKept,
    StandInAsked,
    Starter,
    StarterSet,
    StoodIn,
    Tallied,
    Unseated,
)
from games.script import Fixed, Script
from games.waiting import allowed_wait, waiters

PLAYER = "player:"


@dataclass(frozen=True)
class Plan:
    """A match as its creator asks for it. A seat is me, open, bot:<level> or player:<id>."""

    game: str
    seats: Sequence[str]
    options: Json | None = None
    visibility: str = "unlisted"
    turn_seconds: int | None = None
    position: Json | None = None
    origin: Json | None = None  # its `kind` is one of ORIGINS
    starter: Starter = 0
    rated: bool = True
    script: Script | None = None

    @property
    def is_real_play(self) -> bool:
        is_copy = self.origin is not None and self.origin["kind"] != TOURNAMENT
        return self.position is None and self.script is None and not is_copy

    @property
    def challenged(self) -> list[str]:
        return [_player_in(seat) for seat in self.seats if seat.startswith(PLAYER)]


def _player_in(seat: str) -> str:
    return seat.removeprefix(PLAYER).strip()


def create(match: Match, plan: Plan, creator: str | None, seed: str) -> Events:
    game, seats = GAMES[plan.game], len(plan.seats)
    require(seats in game.seats, "This game is not played with that many seats.")
    require(plan.seats.count("me") <= 1, "A player holds one seat at most.")
    usual = {name: option.default for name, option in game.options.items() if not option.added}
    options = usual | (plan.options or {})
    yield Created(
        game.id,
        game.version,
        options,
        seats,
        plan.visibility,
        plan.turn_seconds,
        rated=plan.rated and plan.is_real_play,
        origin=plan.origin,
        creator=creator,
        seen_by=SERVICE,
    )
    yield Committed(commitment(seed), seed, seen_by=SERVICE)
    if plan.starter != match.starter:
        require(plan.position is None, "A position says who starts.")
        require(plan.starter in (LOT, *range(seats)), "This match has no such seat.")
        yield StarterSet(plan.starter)
    if plan.position is not None:
        scores = plan.position.get("scores", match.scores)
        require(len(scores) == seats, "A position's scores need one number for every seat.")
        # Check the position now: the round may not begin until someone else joins.
        table = game.table(seats, options)
        for event in game.arrange(table, plan.position):
            event.apply(table)
        yield Positioned(scores, plan.position, seen_by=NOBODY)
    if plan.script is not None:
        yield _scripted(plan.script, seats)
    for seat, sitter in enumerate(plan.seats):
        if sitter == "me":
            yield from join(match, creator, seat)
        elif sitter.startswith(PLAYER):
            yield SeatKept(seat, _player_in(sitter) or None, seen_by=SERVICE)
        elif sitter != "open":
            yield from seat_bot(match, seat, sitter.removeprefix("bot:"))


def _scripted(script: Script, seats: int) -> Scripted:
    playing = script["playoff"] or list(range(seats))
    require(
        len(script["scores"]) == seats
        and playing == [seat for seat in range(seats) if seat in playing]
        and script["starter"] in playing
        and script["past"] <= len(script["moves"]),
        "The script does not fit this table.",
    )
    return Scripted(script["scores"], script["past"], script, seen_by=NOBODY)


def vacant_seats(match: Match) -> list[Seat]:
    vacant = [seat for seat, sitter in enumerate(match.sitters) if not sitter.taken]
    return vacant if match.status == OPEN else []


def open_seats(match: Match) -> list[Seat]:
    return [seat for seat in vacant_seats(match) if seat not in match.kept]


def join(match: Match, player: str | None, seat: Seat) -> Events:
    return _sit(match, Seated(seat, None, player, seen_by=SERVICE))


def seat_bot(match: Match, seat: Seat, level: str) -> Events:
    return _sit(match, Seated(seat, level, seen_by=SERVICE))


def _sit(match: Match, seated: Seated) -> Events:
    require(seated.seat in vacant_seats(match), "That seat is not open.")
    if kept := match.kept.get(seated.seat):
        is_theirs = not seated.bot and seated.player == kept.player
        require(is_theirs, "That seat is kept for a player who has been challenged.")
    yield seated
    if not vacant_seats(match):
        # Drawn only now, so that nobody can choose a table or a seat by the outcome.
        if match.starter == LOT:
            yield LotDrawn(first_to_play(match))
        yield from _begin_round(match, first_opening(match))


def first_opening(match: Match) -> Opening:
    if match.script:
        return Opening(match.script["starter"], match.script["playoff"])
    return Opening(first_to_play(match))


def first_to_play(match: Match) -> Seat:
    if match.starter != LOT:
        return match.starter
    assert match.seed
    return Chance(match.seed, LOT).below(len(match.sitters))


def _begin_round(match: Match, opening: Opening) -> Events:
    sitters = [sitter._asdict() for sitter in match.sitters]
    yield RoundBegan(match.round + 1, match.scores, sitters, list(match.players), seen_by=SERVICE)
    if match.round == 1 and match.position is not None:
        yield from match.game.arrange(match.table, match.position)
    else:
        yield from match.game.deal(match.table, opening, chance_of(match))


def chance_of(match: Match) -> Chance:
    """That of the round's deal or, once it has been counted, of its latest move."""
    if match.script and (match.round, match.moves) == (1, 0):
        return Fixed(match.script["deal"])
    if step := match.scripted(match.moves):
        return Fixed(step["draws"])
    # Labelled by round and move, so that no other entry in the log can change a shuffle.
    assert match.seed
    return Chance(match.seed, f"{match.round}:{match.moves}")


def act(match: Match, seat: Seat, action: Action) -> Events:
    """A move by a seat that is being asked, counted already by `Match.count_move`."""
    match.game.check(match.table, seat, action)
    yield from _recalled(match)
    yield from match.game.decide(match.table, seat, action, chance_of(match))


def undo(match: Match, events: Sequence[Reversible]) -> Events:
    """Take back the move that had these events."""
    yield from _recalled(match)
    for event in reversed(events):
        yield from event.reverse(match.table)


def _recalled(match: Match) -> Events:
    if match.round == 1 and match.moves <= match.past:
        require(match.script, "This move is not the one in the script.")
        yield Recalled()


def tally(match: Match) -> Events:
    # If some resigned and others only ran out of time, there is a result, so the bots play on.
    if _deserted(match) and len({person.stand_in for person in match.people.values()}) == 1:
        yield from abandon(match)
        return
    result = yield from _score(match)
    if result.winners:
        yield _end(match, FINISHED, result.winners)
    else:
        yield from _begin_round(match, result.opening)


def tally_if_due(match: Match) -> Events:
    if match.awaits_tally:
        yield from tally(match)


def abandon(match: Match) -> Events:
    require(_deserted(match), "A match is abandoned only after a round that no person played.")
    yield from _score(match)
    yield _end(match, ABANDONED, [])


def _deserted(match: Match) -> bool:
    people = match.people.values()
    return bool(people) and not match.attended and all(person.stand_in for person in people)


def _score(match: Match) -> Generator[Event, None, Tally]:
    require(match.awaits_tally, "No round is waiting for its tally.")
    result = match.game.tally(match.table, match.scores, match.round, match.options)
    yield Tallied(match.round, result.scores, result.points)
    return result


def claimant(match: Match) -> Seat | None:
    """The one person left, if all the others have resigned."""
    left = [seat for seat, person in match.people.items() if person.stand_in != RESIGNED]
    return left[0] if len(left) == 1 and len(match.people) > 1 else None


def claim(match: Match, seat: Seat) -> Events:
    """End the match now. It has winners only if a round that was just played out decides it."""
    require(seat == claimant(match), "Only the last person who has not resigned can end a match.")
    if match.status == FINISHED and not match.winners:  # claimed already
        return
    require(not match.ended, "This match is over.")
    yield Claimed(seat)
    yield from reclaim(match, seat)
    winners = (yield from _score(match)).winners if match.awaits_tally else []
    yield _end(match, FINISHED, winners)


def halt(match: Match) -> Events:
    """End the match as it stands, with no winner."""
    require(not match.ended, "This match is over.")
    yield Halted()
    yield _end(match, ABANDONED, [])


def judge(match: Match, seat: Seat, solved: bool) -> Events:
    """End a try at a puzzle. It is won by solving it, whatever luck then did with the cards."""
    require(match.past and match.status == PLAYING, "Only a puzzle in play can be judged.")
    yield PuzzleEnded(seat, solved)
    if solved and match.awaits_tally:
        yield from _score(match)
    others = [other for other in range(len(match.sitters)) if other != seat]
    yield _end(match, FINISHED, [seat] if solved else others)


def _end(match: Match, status: str, winners: list[Seat]) -> Ended:
    assert match.seed
    return Ended(status, winners, match.seed)


def leave(match: Match, seat: Seat) -> Events:
    require(match.status == OPEN, "A seat can be left only before the match starts.")
    yield Left(seat)


def unseat(match: Match, seat: Seat) -> Events:
    require(match.status == OPEN, "A seat can be freed only before the match starts.")
    require(match.sitters[seat].taken, "Nobody has that seat.")
    yield Unseated(seat, match.players[seat], seen_by=SERVICE)
    yield Left(seat)


def cancel(match: Match) -> Events:
    require(match.status == OPEN, "A match can be cancelled only before it starts.")
    yield _end(match, ABANDONED, [])


def time_out(match: Match, seat: Seat) -> Events:
    """The seat's clock has run out or, where there is none, the others' patience has."""
    question = None if match.played_by_bot(seat) else match.questions.get(seat)
    require(
        question and (match.turn_seconds or question.stand_in_asked_by),
        "That seat is not on the clock.",
    )
    yield StoodIn(seat, TIMED_OUT)


def ask_for_stand_in(match: Match, seat: Seat, awaited: Seat) -> Events:
    require(allowed_wait(match, awaited), "That seat is not keeping a table with no clock waiting.")
    require(seat in waiters(match, awaited), "Only those who are kept waiting can ask for that.")
    if seat not in match.questions[awaited].stand_in_asked_by:
        yield StandInAsked(seat, awaited)


def resign(match: Match, seat: Seat) -> Events:
    if match.sitters[seat].stand_in != RESIGNED:
        require(match.status == PLAYING, "Only a match in play can be resigned.")
        yield StoodIn(seat, RESIGNED)


def reclaim(match: Match, seat: Seat) -> Events:
    """A person whose time ran out takes their seat back from the bot that stood in."""
    require(match.sitters[seat].stand_in != RESIGNED, "A resigned seat cannot be taken back.")
    if match.sitters[seat].stand_in:
        require(not match.ended, "This match is over.")
        yield Returned(seat)


def set_answer_for_me(match: Match, seat: Seat, on: bool) -> Events:
    require(not match.ended, "This match is over.")
    if match.sitters[seat].answer_for_me != on:
        yield AnswerForMeSet(seat, on)
