"""No engine is needed: the compose file's commands and health checks run as plain processes."""

import json
import os
import re
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from pathlib import Path
from shutil import which

import httpx
import pytest
import yaml

from service.server.launcher import redis_program
from tests.support.api import Client, eventually
from tests.support.processes import environ, free_port

ROOT = Path(__file__).parents[2]
COMPOSE, DOCKERFILE = ROOT / "docker/compose.yaml", (ROOT / "docker/Dockerfile").read_text()
SERVICES = yaml.safe_load(COMPOSE.read_text().replace("$$", "$"))["services"]
# `make dockerfile` names what the Dockerfile's steps installed. Otherwise this environment serves.
PROGRAMS = os.environ.get("IMAGE_BIN") or Path(sys.executable).parent


def instruction(name):
    return re.findall(rf"^{name} (.*)", DOCKERFILE, re.MULTILINE)[-1]


def succeeds(*command, **options):
    return subprocess.run(command, capture_output=True, **options).returncode == 0


def test_compose_accepts_the_file():
    compose = ["docker-compose"] if which("docker-compose") else ["docker", "compose"]
    if not (which(compose[0]) and succeeds(*compose, "version")):
        pytest.skip("docker compose is not installed")
    assert succeeds(*compose, "--file", COMPOSE, "--profile", "tls", "config")


def test_the_image_has_every_package_and_no_root():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    assert {f"!{name}" for name in packages} <= set((ROOT / ".dockerignore").read_text().split())
    assert int(instruction("USER")) > 0


def test_only_the_proxy_is_trusted():
    address = SERVICES["proxy"]["networks"]["default"]["ipv4_address"]
    assert SERVICES["web"]["environment"]["POTAGER_TRUSTED_PROXIES"] == address


@pytest.mark.parametrize("end", ["", "/", "//"])
def test_caddy_is_given_the_site_without_a_slash_at_its_end(tmp_path, end):
    (tmp_path / "caddy").write_text('#!/bin/sh\necho "$SITE"')
    (tmp_path / "caddy").chmod(0o755)
    given = {"SITE": f"https://cards.example{end}", "PATH": f"{tmp_path}:{os.defpath}"}
    told = subprocess.check_output(SERVICES["proxy"]["command"], env=given, text=True)
    assert told == "https://cards.example\n"


class Container:
    """A service's own command and check. Only its addresses and folders are changed."""

    def __init__(self, name, folder, redis_port, web_port):
        service, self.folder = SERVICES[name], folder / name
        self.folder.mkdir()
        given = dict(pair.split("=") for pair in instruction("ENV").split())
        given |= service.get("environment", {})
        moved = {
            "redis:6379": f"127.0.0.1:{redis_port}",
            "0.0.0.0": "127.0.0.1",
            "8000": str(web_port),
            "/tmp": str(self.folder),
        }
        self.env = environ(web_processes=1) | {
            key: re.sub("|".join(moved), lambda found: moved[found[0]], value)
            for key, value in given.items()
        }
        self.env["PATH"] = f"{PROGRAMS}:{os.environ['PATH']}"
        how, *check = service["healthcheck"]["test"]
        self.check = ["sh", "-c", *check] if how == "CMD-SHELL" else check
        self.command = [*json.loads(instruction("ENTRYPOINT")), *service["command"]]
        if name == "redis":
            # This machine's Redis may be Valkey, or one that was fetched and is not on PATH.
            server, port = Path(redis_program.find()), str(redis_port)
            client = server.with_name(server.name.replace("server", "cli"))
            self.command = [server, *service["command"][1:], "--bind", "127.0.0.1", "--port", port]
            self.check = [client, "-p", port, *check[1:]]

    def __enter__(self):
        with (self.folder / "output").open("w") as output:
            self.process = subprocess.Popen(
                self.command, env=self.env, cwd=self.folder, stdout=output, stderr=output
            )

    def __exit__(self, *_):
        self.process.terminate()
        assert self.process.wait() == 0

    def is_healthy(self):
        return succeeds(*self.check, env=self.env)


def test_the_services_become_healthy_and_play_a_match(tmp_path):
    ports = free_port(), free_port()
    names = ("redis", "web", "dispatcher", "worker")
    redis, *parts = (Container(name, tmp_path, *ports) for name in names)
    assert not any(container.is_healthy() for container in (redis, *parts))
    with ExitStack() as running:
        running.enter_context(redis)
        eventually(redis.is_healthy)
        for part in parts:
            running.enter_context(part)
        for part in reversed(parts):
            eventually(part.is_healthy, 120)
        http = httpx.Client(base_url=f"http://127.0.0.1:{ports[1]}", timeout=60, trust_env=False)
        ada = Client(running.enter_context(http)).player()
        assert http.get("/").status_code == 200
        with ada.feed(ada.create("artichokes", ["bot:easy", "bot:easy"])) as feed:
            assert list(feed)[-1]["events"][-1]["type"] == "ended"
    for part in parts:
        assert "Warning" not in (part.folder / "output").read_text()
