"""Seats: taking, leaving and handing one to a bot."""

from functools import partial

from flask import Response

from games import commands
from games.contract import Json
from service.api import replies, requests
from service.api.context import me, potager, reply, signed_in
from service.api.parsing import Blueprint
from service.api.showing import show_own
from service.people import hosts
from service.play import access, seating, stand_ins

blueprint = Blueprint("seats", __name__, description="Who plays which seat.")


@blueprint.get("/matches/<id>/invite")
@signed_in
@blueprint.response(200, replies.TableInvite)
def show_invite(id: str) -> Response:
    """The table's invite, for its creator and those seated at it."""
    match = access.open_match(potager(), id, me().player).match
    if not access.belongs(match, me().player):
        raise access.not_seated()
    is_host = hosts.host(potager(), match) == me().player
    return reply({"invite": access.invite(match), "host": is_host})


@blueprint.post("/matches/<id>/join")
@signed_in
@blueprint.arguments(requests.Invitation, required=False)
@blueprint.response(200, replies.View)
def join(body: Json, id: str) -> Response:
    """Take the lowest open seat. Joining again returns the seat that you hold."""
    return show_own(seating.join(potager(), id, me().player, body["invite"] or ""))


@blueprint.post("/matches/<id>/leave")
@signed_in
@blueprint.response(200, replies.View)
def leave(id: str) -> Response:
    """Give up your seat at a table that has not started."""
    return show_own(seating.as_seat(potager(), id, me().player, partial(hosts.leave, potager())))


@blueprint.post("/matches/<id>/bots")
@signed_in
@blueprint.arguments(requests.BotSeat)
@blueprint.response(200, replies.View)
def seat_bot(body: Json, id: str) -> Response:
    """As the table's creator, give an open seat to a bot."""
    return show_own(seating.seat_bot(potager(), id, me().player, **body))


@blueprint.post("/matches/<id>/free-seat")
@signed_in
@blueprint.arguments(requests.SeatToFree)
@blueprint.response(200, replies.View)
def free_seat(body: Json, id: str) -> Response:
    """As its creator, open a seat again before the start. Whoever had it cannot come back."""
    return show_own(seating.free_seat(potager(), id, me().player, **body))


@blueprint.post("/matches/<id>/cancel")
@signed_in
@blueprint.response(200, replies.View)
def cancel(id: str) -> Response:
    """As its creator, abandon a table that has not started."""
    return show_own(seating.as_host(potager(), id, me().player, commands.cancel))


@blueprint.post("/matches/<id>/resign")
@signed_in
@blueprint.response(200, replies.View)
def resign(id: str) -> Response:
    """Hand your seat to a bot for good."""
    return show_own(seating.as_seat(potager(), id, me().player, commands.resign))


@blueprint.post("/matches/<id>/claim")
@signed_in
@blueprint.response(200, replies.View)
def claim(id: str) -> Response:
    """As the last person who has not resigned, end the match now."""
    return show_own(seating.as_seat(potager(), id, me().player, commands.claim))


@blueprint.get("/matches/<id>/stand-in")
@signed_in
@blueprint.response(200, replies.Waits)
def show_waits(id: str) -> Response:
    """The people for whom a table with no clock is waiting."""
    return reply(stand_ins.show(potager(), id, me().player))


@blueprint.post("/matches/<id>/stand-in")
@signed_in
@blueprint.arguments(requests.OneSeat)
@blueprint.response(200, replies.View)
def ask_for_stand_in(body: Json, id: str) -> Response:
    """At a table with no clock, agree that a bot plays a seat that is overdue."""
    return show_own(stand_ins.ask(potager(), id, me().player, body["seat"]))


@blueprint.post("/matches/<id>/take-back")
@signed_in
@blueprint.response(200, replies.View)
def take_back(id: str) -> Response:
    """Take your seat back from the bot that stood in when your time ran out."""
    return show_own(seating.as_seat(potager(), id, me().player, commands.reclaim))


@blueprint.put("/matches/<id>/answer-for-me")
@signed_in
@blueprint.arguments(requests.Switch)
@blueprint.response(200, replies.View)
def answer_for_me(body: Json, id: str) -> Response:
    """Let a bot make every choice of cards that you are asked to give or pass."""
    command = partial(commands.set_answer_for_me, **body)
    return show_own(seating.as_seat(potager(), id, me().player, command))
