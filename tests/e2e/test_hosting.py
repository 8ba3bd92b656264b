"""The files in hosting/: Caddy in front of a real service, and the units as systemd reads them."""

import re
import shlex
import subprocess
import sys
from pathlib import Path
from shutil import which

import httpx
import pytest
from redis import Redis

from events import keys
from tests.support.api import Client, ok
from tests.support.caddy import HOSTING, caddy, shipped
from tests.support.processes import Server, free_port


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    """The service with the shipped settings, its site, and a context that trusts its Caddy."""
    folder, site = tmp_path_factory.mktemp("hosting"), f"localhost:{free_port()}"
    lines = shlex.split(shipped("potager.env", {"cards.example": site}), comments=True)
    settings = dict(line.removeprefix("POTAGER_").split("=", 1) for line in lines)
    with (
        Server(folder, web_processes=1, rate_limits="on", **settings) as server,
        caddy(folder, site, server.port) as trust,
    ):
        yield server, f"https://{site}", trust


@pytest.fixture
def api(hosted):
    _, site, trust = hosted
    with httpx.Client(base_url=site, verify=trust, timeout=60, trust_env=False) as http:
        yield Client(http)


def test_a_feed_is_not_buffered(api):
    """Each move is made only once the one before has come through."""
    ada, bo = api.player("Ada"), api.player("Bo")
    match = ada.create("artichokes", ["me", "open"], visibility="public")
    view = bo.join(match)
    with api.feed(match) as feed:
        for _ in range(5):
            assert any(entry["seq"] == view["seq"] for entry in feed)
            view = (ada, bo)[view["waiting_for"][0]].act(match)


def test_a_browser_gets_a_page_a_secure_cookie_and_links_to_the_site(api):
    files = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', api.http.get("/").text)
    assert {api.http.get(file).status_code for file in files} == {200}
    site = str(api.http.base_url)
    page = {"X-Potager-Page": "1", "Origin": site}
    made = api.post("/players", {"name": "Ada"}, headers=page)
    assert "; Secure" in made.headers["set-cookie"]
    assert ok(api.post("/me/device-link", headers=page), 201)["url"].startswith(f"{site}/")


def test_limits_count_a_visitor_at_their_own_address(hosted, api):
    """Potager believes this header from Caddy, so Caddy must replace it."""
    ok(api.post("/players", {"name": "Ada"}, headers={"X-Forwarded-For": "192.0.2.1"}), 201)
    with Redis.from_url(hosted[0].redis_url, decode_responses=True) as redis:
        assert redis.keys("*:rate:players:*") == [keys.of("rate:players", "127.0.0.1")]


def verify(folder, units):
    """What systemd has to say of these units. It only warns of a line that it does not know."""
    for name, text in units.items():
        installed = text.replace("/opt/potager/current/bin", str(Path(sys.executable).parent))
        (folder / name).write_text(installed)
    command = ["systemd-analyze", "verify", "--man=no", *(folder / name for name in units)]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, [line for line in done.stderr.splitlines() if "potager" in line]


@pytest.mark.skipif(not which("systemd-analyze"), reason="this system has no systemd")
def test_systemd_accepts_the_units_and_would_notice_a_slip(tmp_path):
    paths = [*HOSTING.glob("*.service"), *HOSTING.glob("*.timer")]
    units = {path.name: path.read_text() for path in paths}
    assert verify(tmp_path, units) == (0, [])
    units["potager.service"] = shipped("potager.service", {"Restart=": "Restarts="})
    assert "Restarts" in str(verify(tmp_path, units))
