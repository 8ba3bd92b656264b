"""Webhooks, signed as Standard Webhooks lays down. One body serves programs, Discord and Slack."""

import hmac
import re
import secrets
from base64 import b64decode, b64encode
from time import time

import orjson

from games.contract import Json
from service.notices import chats, outbound
from service.notices.notice import Notice
from service.notices.wording import words
from service.store.potager import Potager
from service.store.subscriptions import Subscription

PREFIX = "whsec_"
SUPPRESS_EMBEDS = 1 << 2

_FULL_WIDTH = {ord(mark): ord(mark) + 0xFEE0 for mark in "@#<>&*_~`|[]\\:/"}


def new_secret() -> str:
    return PREFIX + b64encode(secrets.token_bytes(24)).decode()


def inert(name: str) -> str:
    """Look-alikes for all that makes a mention, a link or a style. No escape suits every chat."""
    return re.sub(r"\.(?=\S)", "\N{ONE DOT LEADER}", name.translate(_FULL_WIDTH))


def _body(notice: Notice, language: str) -> Json:
    said = "\n".join(filter(None, [*words(notice, language, inert), notice.url]))
    program = {
        "event": notice.kind,
        "match": notice.view,
        "match_url": notice.url,
        "unsubscribe_url": notice.unsubscribe_url,
    }
    if notice.tournament:
        program["tournament"] = notice.tournament
    discord = {"content": said, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    slack = {"text": said, "unfurl_links": False}
    return program | discord | slack


def deliver(app: Potager, url: str, subscription: Subscription, notice: Notice) -> float:
    assert subscription.secret
    target = outbound.locate(chats.address(url), app.settings.allow_private_addresses)
    body, at = orjson.dumps(_body(notice, subscription.language)), int(time())
    key = b64decode(subscription.secret.removeprefix(PREFIX))
    signature = hmac.digest(key, f"{notice.id}.{at}.".encode() + body, "sha256")
    headers = {
        "Content-Type": "application/json",
        "Webhook-Id": notice.id,
        "Webhook-Timestamp": str(at),
        "Webhook-Signature": f"v1,{b64encode(signature).decode()}",
    }
    headers |= chats.headers(url, app.settings.site)
    return outbound.post(target, body, headers, chats.gone(url))
