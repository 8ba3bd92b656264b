"""Listening on every address: what the host is told, and where links point."""

from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import httpx
import psutil
import pytest
import segno

from service.cli import _phones
from service.settings import Settings
from tests.support.api import Client, ok
from tests.support.service import Service

EVERYWHERE, ON_THE_NETWORK = "http://0.0.0.0:8000", "http://192.168.1.5:8000"
LOOPBACK = {"lo": ["127.0.0.1", "::1"]}
LAPTOP = LOOPBACK | {
    "docker0": ["172.17.0.1"],
    "unplugged": ["10.0.0.9"],
    "eth1": ["169.254.3.4"],
    "wlan0": ["fe80::1%wlan0", "192.168.1.5", "fd00::5"],
}


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    def address(text):
        return SimpleNamespace(address=text, family=AF_INET6 if ":" in text else AF_INET)

    def have(listed):
        addresses = {name: list(map(address, each)) for name, each in listed.items()}
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in listed}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    have(LAPTOP)
    return have


@pytest.mark.parametrize(
    ("host", "listed", "site"),
    [
        ("0.0.0.0", LAPTOP, ON_THE_NETWORK),
        ("::", LAPTOP, "http://[fd00::5]:8000"),
        ("127.0.0.1", LAPTOP, "http://127.0.0.1:8000"),
        ("0.0.0.0", LOOPBACK | {"wg0": ["10.8.0.2"]}, "http://10.8.0.2:8000"),
        ("0.0.0.0", LOOPBACK, "http://127.0.0.1:8000"),
    ],
)
def test_the_site_is_an_address_that_can_be_opened(interfaces, host, listed, site):
    interfaces(listed)
    assert Settings(host=host).site == site


@pytest.mark.parametrize(
    ("public_url", "site"),
    [(EVERYWHERE, ON_THE_NETWORK), ("https://cards.example/", "https://cards.example")],
)
def test_the_host_is_shown_the_address_and_its_qr_code(capsys, public_url, site):
    _phones.announce(Settings(public_url=public_url), "0.0.0.0")
    said, *lines = capsys.readouterr().out.splitlines()
    assert said == f"On a phone, open {site}"
    dark = [[int(each in half) for each in line] for line in lines for half in (" ▄", " ▀")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(site).matrix_iter()]


def test_no_code_is_shown_that_a_phone_could_not_use(capsys, interfaces):
    _phones.announce(Settings(), "127.0.0.1")
    assert capsys.readouterr().out == ""
    interfaces(LOOPBACK)
    _phones.announce(Settings(public_url=EVERYWHERE), "0.0.0.0")
    assert capsys.readouterr().out.startswith("No address was found")


@pytest.mark.parametrize(
    ("public_url", "opened", "source", "named"),
    [
        (EVERYWHERE, "http://localhost:8000", "127.0.0.1", ON_THE_NETWORK),
        (EVERYWHERE, EVERYWHERE, "127.0.0.1", ON_THE_NETWORK),
        (EVERYWHERE, "http://cards.example", "203.0.113.7", ""),  # through a router
        (EVERYWHERE, "http://cards.example", "127.0.0.1", ""),  # through a proxy
        (EVERYWHERE, "http://127.0.0.1:8000", "172.29.87.1", ""),  # through a container's port
        ("http://127.0.0.1:8000", "http://localhost:8000", "127.0.0.1", ""),
        ("https://cards.example/", "http://localhost:8000", "127.0.0.1", "https://cards.example"),
    ],
)
def test_links_for_others_use_the_best_address_known(real_redis, public_url, opened, source, named):
    flask = Service(real_redis, public_url=public_url).flask
    http = httpx.Client(transport=httpx.WSGITransport(flask, remote_addr=source), base_url=opened)
    link = ok(Client(http).player().post("/me/device-link"), 201)["url"]
    assert link.startswith(f"{named or opened}/device#")
    assert f'data-origin="{named}"' in http.get("/").text


@pytest.mark.parametrize("host", ["[", "[x]", "a b", ""])
def test_a_page_opens_whatever_its_host_header_holds(service, host):
    assert service.http.get("/rules/herbalism", headers={"Host": host}).status_code == 200
