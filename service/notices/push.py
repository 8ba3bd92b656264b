"""Web Push (RFC 8030), encrypted for one browser (RFC 8291)."""

from base64 import urlsafe_b64decode
from time import time
from urllib.parse import urlsplit

import orjson

from service.notices import outbound, vapid
from service.notices.notice import Notice
from service.notices.wording import translator, words
from service.store.potager import Potager
from service.store.subscriptions import CHALLENGED, STOOD_IN, Subscription

KEPT_FOR = 7 * 86400  # at most, while the browser is offline


def are_keys(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = (urlsafe_b64decode(key + "==") for key in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)


def deliver(app: Potager, url: str, subscription: Subscription, notice: Notice) -> float:
    from pywebpush import WebPusher

    target = outbound.locate(url, app.settings.allow_private_addresses)
    _, (title, text) = translator(subscription.language), words(notice, subscription.language)
    message = {
        "title": title,
        "body": text,
        "lang": subscription.language,
        "tag": notice.view["id"],
        "path": urlsplit(notice.url).path,
        "stop": {"title": _("Stop these notices"), "path": urlsplit(notice.unsubscribe_url).path},
    }
    # pywebpush only encrypts here: its own sending would resolve the host again.
    sealed = WebPusher({"endpoint": url, "keys": subscription.keys}).encode(orjson.dumps(message))
    left = notice.move_by - time() if notice.move_by and notice.view["deadline"] else KEPT_FOR
    if notice.kind == CHALLENGED and notice.challenge:
        left = notice.challenge["lapses_at"] - time()
    origin = f"{target.url.scheme}://{target.url.netloc.decode()}"
    headers = {
        "Authorization": vapid.authorization(app, origin),
        "Content-Type": "application/octet-stream",
        "Content-Encoding": "aes128gcm",
        "TTL": f"{max(1, min(left, KEPT_FOR)):.0f}",  # Apple takes only a positive number
        "Topic": notice.view["id"],  # a newer notice of the match replaces one that is waiting
        # A sleeping phone may hold back any but an urgent push.
        "Urgency": "high" if notice.move_by or notice.kind in (STOOD_IN, CHALLENGED) else "normal",
    }
    return outbound.post(target, sealed["body"], headers, gone=(404, 410))
