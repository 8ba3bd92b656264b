"""A real Caddy, with the Caddyfile that is shipped."""

import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import which

import httpx

from tests.support.api import eventually

ROOT = Path(__file__).parents[2]
HOSTING = ROOT / "hosting"
CADDY = which("caddy") or ROOT / ".venv/tools/usr/bin/caddy"  # where scripts/need unpacks it
# A certificate of Caddy's own making, which only the test trusts, and nothing beyond loopback.
LOCALLY = "\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"


def shipped(name, changes):
    text = (HOSTING / name).read_text()
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


@contextmanager
def caddy(folder, site, port):
    changes = {"cards.example": site, ":8000": f":{port}", "admin off": "admin off" + LOCALLY}
    (folder / "Caddyfile").write_text(shipped("Caddyfile", changes))
    own = {"HOME": folder, "XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
    authority = folder / "caddy/pki/authorities/local/root.crt"

    def trust_once_serving():
        assert process.poll() is None
        with suppress(OSError, httpx.TransportError):
            trust = ssl.create_default_context(cafile=authority)
            httpx.get(f"https://{site}/healthz", verify=trust, trust_env=False)
            return trust

    with subprocess.Popen(
        [CADDY, "run"], cwd=folder, env=own, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield eventually(trust_once_serving)
        finally:
            process.kill()
