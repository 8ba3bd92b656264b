import json
import time
from base64 import urlsafe_b64decode

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils

from tests.support.api import ok, problem
from tests.support.receivers import PushKeys, encoded
from tests.support.service import Service


def decoded(text):
    return urlsafe_b64decode(text + "==")


@pytest.fixture
def browser(ada, hook):
    browser = PushKeys()
    hook.subscribe(ada, channel="push", keys=browser.public)
    return browser


def test_a_push_is_encrypted_for_its_browser_and_kept_until_the_deadline(
    browser, hook, start, wait
):
    match = start(turn_seconds=3600)
    wait(70)
    (post,) = hook.posts
    assert browser.read(post)["title"] == "Your turn in Abandon All Artichokes"
    assert browser.read(post)["path"] == f"/m/{match['id']}"
    assert post.headers["content-encoding"] == "aes128gcm"
    assert 3400 < int(post.headers["ttl"]) <= 3540


def test_a_push_is_signed_with_the_key_that_browsers_are_given(ada, browser, hook, start, wait):
    start()
    wait(70)
    token, key = hook.posts[0].headers["authorization"].removeprefix("vapid t=").split(",k=")
    assert key == ok(ada.get("/me/subscriptions"))["push_key"]
    signed, _, signature = token.rpartition(".")
    r, s = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key)).verify(
        utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    claims = json.loads(decoded(signed.partition(".")[2]))
    assert (claims["aud"] + "/hook", claims["sub"]) == (hook.url, "https://cards.example")
    assert time.time() < claims["exp"] < time.time() + 86400


def test_every_process_has_the_same_key(ada, real_redis):
    other = Service(real_redis).api.player()
    keys = {ok(player.get("/me/subscriptions"))["push_key"] for player in (ada, other)}
    assert len(keys) == 1


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_the_push_service_has_dropped_is_removed(
    ada, browser, hook, start, wait, status
):
    hook.statuses.append(status)
    start()
    wait(70)
    assert ok(ada.get("/me/subscriptions"))["subscriptions"] == []


def test_a_revoked_device_gets_no_more_pushes(ada, browser, hook, start, wait):
    start()
    (device,) = ok(ada.get("/me/devices"))["devices"]
    ada.request("DELETE", f"/me/devices/{device['id']}")
    wait(70)
    assert hook.posts == []


@pytest.mark.parametrize("p256dh", ["", "陳", encoded(b"\4" + bytes(64))])
def test_keys_that_could_not_be_used_are_refused(ada, hook, p256dh):
    keys = {"p256dh": p256dh, "auth": encoded(bytes(16))}
    response = ada.post("/me/subscriptions", {"channel": "push", "url": hook.url, "keys": keys})
    assert problem(response) == (422, "invalid_request")
