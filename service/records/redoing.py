"""The commands that one of the service's own entries claims to have come from."""

from typing import cast

from marshmallow import Schema

from games import challenges, commands
from games.catalog import GAMES
from games.commands import PLAYER, Plan
from games.contract import Events, Json, Refusal, require
from games.match import (
    ABANDONED,
    TIMED_OUT,
    Created,
    LotDrawn,
    Match,
    Scripted,
    SeatKept,
    StarterSet,
)
from games.script import Script
from service.records import schemas
from service.validation import shapes

_OF_A_SEAT: dict[str, Schema] = {
    "seated": schemas.Seated(),
    "seat_freed": schemas.SeatFreed(),
    "unseated": schemas.OfSeat(),
    "left": schemas.OfSeat(),
    "stand_in_asked": schemas.StandInAsked(),
    "claimed": schemas.OfSeat(),
    "puzzle_ended": schemas.PuzzleEnded(),
    "stood_in": schemas.StoodIn(),
    "returned": schemas.OfSeat(),
    "answer_for_me_set": schemas.AnswerForMeSet(),
}
_OPENING_EXTRAS = ("stand_in_asked", "claimed", "halted", "puzzle_ended", "seat_freed", "unseated")
_CREATED, _STARTER_SET, _SCRIPT = schemas.Created(), schemas.StarterSet(), schemas.Script()


def redo(match: Match, record: Json, events: list[Json], extra: list[Json]) -> Events:
    """Run the commands again. A command's first event gives its kind and its arguments."""
    # An extra event either begins its entry, or is a by-product of another event's command.
    claimed = [event for event in extra if event.get("type") in _OPENING_EXTRAS] + events
    done, seats = 0, []
    while done < len(claimed):
        before = done
        # True of every real entry, and it limits the work that a forged one can cause.
        require(claimed[done].get("seat") not in seats, "An entry changes a seat only once.")
        if "seat" in claimed[done]:
            seats.append(claimed[done]["seat"])
        for event in _command(match, record, claimed[done:], extra):
            done += not isinstance(event, StarterSet | LotDrawn | Scripted | SeatKept)
            yield event
        require(done > before, "This event would change nothing.")


def _command(match: Match, record: Json, claimed: list[Json], extra: list[Json]) -> Events:
    kind = claimed[0].get("type")
    if not match.game_id:
        return _create(match, record, claimed + extra)
    require(not match.ended, "This match is over.")
    if kind == "tallied":
        # Earlier releases also abandoned a match in which some people had resigned.
        abandoned = claimed[-1].get("status") == ABANDONED
        return (commands.abandon if abandoned else commands.tally)(match)
    if kind == "halted":
        return commands.halt(match)
    if kind == "ended":
        return commands.cancel(match)
    if isinstance(kind, str) and kind in _OF_A_SEAT:
        return _for_seat(match, shapes.read(_OF_A_SEAT[kind], claimed[0], kind))
    raise Refusal("Nothing that the service does leads to this event.")


def _create(match: Match, record: Json, claimed: list[Json]) -> Events:
    require(claimed[0].get("type") == "created", "A match begins by being created.")
    game, given = GAMES[record["game"]], shapes.read(_CREATED, claimed[0], "created")
    positions = [event.get("position") for event in claimed if event.get("type") == "positioned"]
    starters = [event for event in claimed if event.get("type") == "starter_set"]
    scripts = [event.get("script") for event in claimed if event.get("type") == "scripted"]
    kept = [event.get("seat") for event in claimed if event.get("type") == "seat_kept"]
    plan = Plan(
        game.id,
        [
            PLAYER if seat in kept else "open" for seat in range(given["seats"])
        ],  # a record has no ids
        shapes.read(shapes.options_schema(game), given["options"], "options"),
        given["visibility"],
        given["turn_seconds"],
        shapes.read(shapes.position_schema(game), positions[0], "position") if positions else None,
        given["origin"],
        shapes.read(_STARTER_SET, starters[0], "starter_set")["starter"] if starters else 0,
        given["rated"],
        cast(Script, shapes.read(_SCRIPT, scripts[0], "script")) if scripts else None,
    )
    for event in commands.create(match, plan, None, record["seed"]):
        if isinstance(event, Created):
            event.rules = record["rules"]
        yield event


def _for_seat(match: Match, given: Json) -> Events:
    kind, seat = given["type"], given["seat"]
    require(seat < len(match.sitters), "This match has no such seat.")
    if kind == "seated":
        bot = given["bot"]
        return commands.seat_bot(match, seat, bot) if bot else commands.join(match, None, seat)
    if kind == "seat_freed":
        return challenges.free(match, seat, given["reason"])
    if kind == "unseated":
        return commands.unseat(match, seat)
    require(match.sitters[seat].is_person, "No person has that seat.")
    if kind == "left":
        return commands.leave(match, seat)
    if kind == "returned":
        return commands.reclaim(match, seat)
    if kind == "claimed":
        return commands.claim(match, seat)
    if kind == "puzzle_ended":
        return commands.judge(match, seat, given["solved"])
    if kind == "stand_in_asked":
        return commands.ask_for_stand_in(match, seat, given["awaited"])
    if kind == "stood_in":
        return (commands.time_out if given["reason"] == TIMED_OUT else commands.resign)(match, seat)
    return commands.set_answer_for_me(match, seat, given["on"])
