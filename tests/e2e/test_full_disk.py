"""Another program fills the disk under `potager serve`."""

import subprocess
from pathlib import Path
from shutil import which

import psutil
import pytest

from tests.support.api import eventually, problem
from tests.support.processes import Server

MOUNT = 'mount -t tmpfs -o size=2m tmpfs "$0" && exec "$@"'


@pytest.fixture
def server(tmp_path):
    """Its data is on a small disk, which only its own processes have mounted."""
    server = Server(tmp_path, web_processes=1)
    server.data.mkdir()
    server.prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", MOUNT, str(server.data)]
    if not which("unshare") or subprocess.run([*server.prefix, "true"]).returncode:
        pytest.skip("this system lets no process mount a disk of its own")
    with server:
        yield server


def test_moves_get_503_until_there_is_room_and_none_is_lost(server):
    ada = server.api.player()
    match = ada.create("artichokes", ["me", "bot:easy"])
    acknowledged = ada.act(match)
    filler = Path(f"/proc/{server.process.pid}/root", *server.data.parts[1:], "filler")
    assert psutil.disk_usage(str(filler.parent)).total == 2 * 2**20

    def write():
        assert server.process.poll() is None, server.output.read_text()
        return ada.request("PATCH", "/me", {"name": "Ada"})

    # The other program also takes the room that a file gives up while it is rewritten.
    (filler.parent / "children.lock").write_bytes(b"")
    with pytest.raises(OSError, match="No space left"):
        filler.write_bytes(bytes(2 * 2**20))
    refused = eventually(lambda: (reply := write()).status_code != 200 and reply)
    assert problem(refused) == (503, "unavailable")
    assert refused.headers["retry-after"]
    eventually(lambda: write() and server.output.read_text().count("Redis ended") >= 2)

    filler.unlink()
    eventually(lambda: write().status_code == 200)
    assert ada.view(match) == acknowledged
    with ada.feed(ada.create("artichokes", ["bot:easy"] * 2)) as feed:
        assert next(entry for entry in feed if entry["seat"] is not None)
