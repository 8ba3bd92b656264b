"""Opening a table, and all that changes who plays which seat."""

from collections.abc import Callable

from bots.catalog import KITS
from bots.kit import LEVELS
from games import commands
from games.catalog import GAMES
from games.commands import PLAYER, Plan
from games.contract import Events, Refusal, Seat
from games.match import LOT, Match
from projections import directory
from projections.history import History
from service.people import blocks, hosts
from service.play import access, challenging
from service.store import limits
from service.store.matches import new_seed
from service.store.potager import Potager
from service.validation.problems import Problem, invalid

SEATS = ("me", "open", *(f"bot:{level}" for level in LEVELS))


def create(app: Potager, player: str, plan: Plan) -> History:
    seats = GAMES[plan.game].seats
    if len(plan.seats) not in seats:
        raise invalid("seats", "This game is not played with that many seats.")
    if plan.seats.count("me") > 1:
        raise invalid("seats", "A player holds one seat at most.")
    if plan.starter not in (LOT, *range(len(plan.seats))):
        raise invalid("starter", "This match has no such seat.")
    for seat in plan.seats:
        if seat not in SEATS and not seat.startswith(PLAYER):
            raise invalid("seats", "A seat is me, open, player:ID, or a bot such as bot:easy.")
        if seat.startswith("bot:"):
            _check_level(plan.game, seat.removeprefix("bot:"), "seats")
    leave_room(app, player)
    if all(seat.startswith("bot:") for seat in plan.seats):
        _leave_room_for_bots(app, player)
    challenging.check(app, player, plan.challenged)
    app.limits.spend(limits.NEW_MATCHES, player)
    try:
        return app.matches.create(lambda match: commands.create(match, plan, player, new_seed()))
    except Refusal as refusal:
        raise invalid("position", str(refusal)) from None


def _check_level(game: str, level: str, field: str) -> None:
    if level not in KITS[game].levels:
        raise invalid(field, "This game has no bot of that level.")


def leave_room(app: Potager, player: str) -> None:
    app.limits.leave_room(directory.of_player(player, ended=False), limits.LIVE_MATCHES)


def _leave_room_for_bots(app: Potager, player: str) -> None:
    app.limits.leave_room(directory.bots_only(), limits.BOT_MATCHES)
    app.limits.leave_room(directory.bots_only(player), limits.BOT_MATCHES_A_PLAYER)


def seat_bot(app: Potager, id: str, player: str, seat: Seat, level: str) -> History:
    match = access.open_match(app, id, player).match
    _check_level(match.game_id, level, "level")
    if not any(match.players):
        _leave_room_for_bots(app, player)
    return as_host(app, id, player, lambda match: commands.seat_bot(match, seat, level))


def free_seat(app: Potager, id: str, player: str, seat: Seat, at: int | None) -> History:
    """With `at`, only of whoever sat there then: a late press must not unseat a newcomer."""
    seen = access.moment(app, id, player, at, None)[0].match.copy()

    def command(match: Match) -> Events:
        if seat >= len(match.sitters):
            raise invalid("seat", "This match has no such seat.")
        if match.players[seat] == player:
            yield from hosts.leave(app, match, seat)
        elif seat not in commands.open_seats(match) and (not at or _same_sitter(seen, match, seat)):
            yield from commands.unseat(match, seat)

    return as_host(app, id, player, command)


def _same_sitter(then: Match, now: Match, seat: Seat) -> bool:
    is_same_bot = then.sitters[seat].bot == now.sitters[seat].bot
    return is_same_bot and then.players[seat] == now.players[seat]


def open_seat(match: Match, player: str | None = None) -> Seat:
    """The seat that this player would get by joining."""
    if (kept := match.kept_for(player)) is not None:
        return kept
    if seats := commands.open_seats(match):
        return seats[0]
    if match.kept:
        raise Problem(409, "no_open_seat", "The seats that are left are kept for other players.")
    if not all(sitter.taken for sitter in match.sitters):
        raise Problem(409, "no_open_seat", "This table was cancelled.")
    raise Problem(409, "no_open_seat", "The last seat at this table has been taken.")


def join(app: Potager, id: str, player: str, invite: str) -> History:
    def command(match: Match) -> Events:
        if match.seat_of(player) is None:
            seat = open_seat(match, player)
            if _is_unwelcome(app, id, match, player):
                raise Problem(403, "seat_refused", "You cannot take a seat at this table.")
            yield from commands.join(match, player, seat)

    app.limits.spend(limits.SEAT_CHANGES, player)
    history = app.matches.load(id)
    access.check_invite(history.match, player, invite)
    if not access.belongs(history.match, player):
        leave_room(app, player)
    if access.is_awaited(history.match, player):
        challenging.accepted(app, history.match.creator, player)
    return app.matches.run(history, command)


def _is_unwelcome(app: Potager, id: str, match: Match, player: str) -> bool:
    if access.was_unseated(match, player):
        return True
    if match.creator and app.players.programs([player]):
        asked_for_people = app.lobby.latest(match.creator, match.game_id)
        if asked_for_people and asked_for_people.match == id:
            return True
    return blocks.kept_apart(app, player, [match.creator, *match.players])


def as_seat(
    app: Potager, id: str, player: str, command: Callable[[Match, Seat], Events]
) -> History:
    """Run a command for the player's own seat."""
    return _run(app, id, player, lambda match: command(match, access.seat_in(match, player)))


def as_host(app: Potager, id: str, player: str, command: Callable[[Match], Events]) -> History:
    def checked(match: Match) -> Events:
        if hosts.host(app, match) != player:
            raise Problem(403, "not_creator", "Only the table's creator can do that.")
        return command(match)

    return _run(app, id, player, checked)


def _run(app: Potager, id: str, player: str, command: Callable[[Match], Events]) -> History:
    app.limits.spend(limits.SEAT_CHANGES, player)
    try:
        return app.matches.run(access.open_match(app, id, player), command)
    except Refusal as refusal:
        raise Problem(409, "not_now", str(refusal)) from None
