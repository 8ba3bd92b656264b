"""Devices, the recovery code, the email address, and deleting one's data."""

import re
from time import time
from typing import Any

from flask import Response, request
from marshmallow import Schema, ValidationError, fields, validate

from events.entry import iso
from games.contract import Json
from service.api import addressing, replies, session
from service.api.context import me, named, potager, reply, signed_in
from service.api.parsing import Blueprint
from service.api.replies import Boolean, List, String
from service.notices import subscribing
from service.people import accounts, emails, recovery_codes
from service.settings import ascii_host
from service.store import links
from service.store.players import Caller
from service.validation import language
from service.validation.fields import Longest
from service.validation.problems import Reason
from service.validation.shapes import Keyword, TrueOrFalse

blueprint = Blueprint("account", __name__, description="Keeping your seats, and giving them up.")

SECRET_LENGTH = 200

# Narrower than the standard: nothing that a header or a relay would read as more than an address.
_ADDRESS = re.compile(
    r"[\w'+=&-]{1,64}(\.[\w'+=&-]{1,64})*@([a-z\d-]{1,63}\.)+[a-z][a-z\d-]{1,62}", re.ASCII
)


class Address(Keyword):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        typed = super()._deserialize(value, *args, **kwargs).lstrip("\ufeff ")
        local, _, domain = typed.rpartition("@")
        try:
            address = f"{local}@{ascii_host(domain)}"
        except ValueError:
            address = ""
        if len(address) > 254 or not _ADDRESS.fullmatch(address):
            raise ValidationError(Reason("Use one email address, such as name@example.org."))
        return address


class Addressed(Schema):
    address = Address(required=True)


class LinkSecret(Schema):
    secret = Keyword(
        required=True,
        validate=validate.Length(max=SECRET_LENGTH),
        metadata={"description": "What follows # in the link."},
    )


class SignInSecret(Schema):
    secret = Keyword(
        required=True,
        validate=Longest(SECRET_LENGTH),
        metadata={"description": "A recovery code, or what follows # in a link."},
    )


class RecoveryCode(Schema):
    made_at = String(allow_none=True, metadata={"description": "Null if you have none."})


class NewRecoveryCode(Schema):
    code = String()


class Device(Schema):
    id = String()
    label = String(metadata={"description": "Its User-Agent when it was added."})
    added_at = String()
    current = Boolean()


class Devices(Schema):
    devices = List(fields.Nested(Device))


class DeviceLink(Schema):
    url = String()
    expires_at = String()


class Email(Schema):
    available = Boolean(metadata={"description": "Whether this server sends mail."})
    address = String(allow_none=True, metadata={"description": "Confirmed."})
    pending = String(allow_none=True, metadata={"description": "Waiting to be confirmed."})


class Confirmation(LinkSecret):
    notices = TrueOrFalse(metadata={"description": "Turns notices by email on or off."})


class Confirmed(Schema):
    address = String()
    notices = fields.Boolean(metadata={"description": "If it was sent: whether they are on now."})


@blueprint.delete("/me")
@signed_in
@blueprint.response(204)
def delete_me() -> Response:
    """Delete your data. Bots finish your matches, and your seats become anonymous."""
    accounts.delete(potager(), me().player)
    response = Response(status=204)
    session.sign_out(response, me())
    return response


@blueprint.get("/me/devices")
@signed_in
@blueprint.response(200, Devices)
def list_devices() -> Response:
    """The devices that can play as you, oldest first."""
    devices = potager().players.devices(me().player)
    return reply({"devices": [each | {"current": each["id"] == me().device} for each in devices]})


@blueprint.delete("/me/devices/<id>")
@signed_in
@blueprint.response(204)
def revoke_device(id: str) -> Response:
    """Sign a device out. Its token, feeds, push notices and unused link end at once."""
    accounts.revoke(potager(), me().player, id)
    response = Response(status=204)
    session.sign_out(response, Caller(me().player, id))
    return response


@blueprint.post("/me/device-link")
@signed_in
@blueprint.response(201, DeviceLink)
def make_device_link() -> Response:
    """A link that signs in one more device. It works once, for ten minutes."""
    url = addressing.site() + accounts.device_link(potager(), me())
    return reply({"url": url, "expires_at": iso(time() + links.DEVICE.seconds)}, 201)


@blueprint.post("/devices")
@blueprint.arguments(SignInSecret)
@blueprint.response(201, replies.NewPlayer)
def add_device(body: Json) -> Response:
    """Exchange a recovery code, or the secret of a device link or recovery link, for a token."""
    player = accounts.identify(potager(), body["secret"], request.remote_addr or "")
    token = accounts.add_device(potager(), player, request.user_agent.string)
    return reply(named(player) | {"token": token}, 201)


@blueprint.get("/me/recovery-code")
@signed_in
@blueprint.response(200, RecoveryCode)
def show_recovery_code() -> Response:
    """When your recovery code was made. The code itself is not kept."""
    return reply({"made_at": potager().recovery_codes.made_at(me().player)})


@blueprint.post("/me/recovery-code")
@signed_in
@blueprint.response(201, NewRecoveryCode)
def make_recovery_code() -> Response:
    """A code to write down, which signs in any number of devices. It replaces any earlier one."""
    return reply({"code": recovery_codes.make(potager(), me().player)}, 201)


@blueprint.get("/me/email")
@signed_in
@blueprint.response(200, Email)
def show_email() -> Response:
    """Your email address."""
    return reply(_email(me().player))


@blueprint.put("/me/email")
@signed_in
@blueprint.arguments(Addressed)
@blueprint.response(200, Email)
def set_email(body: Json) -> Response:
    """Mail a link that confirms an address. Until it is used, the old address holds."""
    player, source = me().player, request.remote_addr or ""
    emails.ask_to_confirm(potager(), player, body["address"], language.current(), source)
    return reply(_email(player))


@blueprint.delete("/me/email")
@signed_in
@blueprint.response(204)
def remove_email() -> Response:
    """Forget your address, confirmed or not. If one was confirmed, notices by email stop."""
    subscribing.give_up_address(potager(), me().player)
    return Response(status=204)


@blueprint.post("/confirmations")
@blueprint.arguments(Confirmation)
@blueprint.response(200, Confirmed)
def confirm_email(body: Json) -> Response:
    """Confirm an address with the secret that was mailed to it. This signs nobody in."""
    player, address = emails.confirm(potager(), body["secret"])
    answer: Json = {"address": address}
    if "notices" in body:
        answer["notices"] = subscribing.choose_mail(
            potager(), player, body["notices"], language.current()
        )
    subscribing.look_again(potager(), player)
    return reply(answer)


@blueprint.post("/recoveries")
@blueprint.arguments(Addressed)
@blueprint.response(202)
def recover(body: Json) -> Response:
    """Mail a recovery link, if the address is confirmed. The answer is the same if it is not."""
    source = request.remote_addr or ""
    emails.ask_to_recover(potager(), body["address"], language.current(), source)
    return Response(status=202)


def _email(player: str) -> Json:
    return {
        "available": bool(potager().settings.smtp_url),
        "address": potager().addresses.of(player),
        "pending": potager().links.about(links.CONFIRMATION, player),
    }
