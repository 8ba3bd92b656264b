"""Whole matches with feeds, over TLS with passwords, while a primary is killed and replaced."""

import time
from contextlib import ExitStack, closing, suppress

import pytest
from redis import RedisError

from benchmarks.faults import checker
from benchmarks.faults.crowd import TABLES, Crowd
from benchmarks.faults.evidence import Fault, gather, has_ended, wait_for_play
from events import keys
from service.settings import Settings
from service.wiring import build
from tests.support.api import eventually
from tests.support.parts import is_ready, machine
from tests.support.processes import potager
from tests.support.stores import Stores

pytestmark = pytest.mark.timeout(400)


def primary_of(match, nodes):
    for node in nodes:
        with suppress(RedisError):
            if node.redis.role()[0] == "master" and node.redis.exists(keys.log(match)):
                return node
    return None


@pytest.mark.parametrize("kind", ["sentinel", "cluster"])
def test_no_acknowledged_move_is_lost_in_a_failover(kind, tmp_path):
    with ExitStack() as stack:
        stores = stack.enter_context(Stores(tls=True))
        url = stores.sentinel() if kind == "sentinel" else stores.cluster(replicas=1)
        nodes = list(stores.nodes)
        broker = stores.single() if kind == "cluster" else ""  # or it fails over with the store
        parts = machine(
            stack, tmp_path, redis_url=url, broker_url=broker, replicas=1, bot_pace=0.02
        )
        eventually(lambda: is_ready(parts[0].url), 120)
        app = build(Settings(redis_url=url))
        stack.callback(app.redis.close)
        crowd = stack.enter_context(closing(Crowd([parts[0].url], 1, 0.02, TABLES[1:2])))
        assert wait_for_play(app, crowd, time.time(), 60)

        match = crowd.playing[0]
        victim = primary_of(match, nodes)
        victim.kill()
        eventually(lambda: primary_of(match, nodes))
        if kind == "cluster":
            victim.start()  # as its successor's one replica, which every move waits for
        fault = Fault("failover", time.time())
        assert wait_for_play(app, crowd, fault.ended, 60)
        eventually(lambda: has_ended(app.log.last(match)), 120)

        # Nobody watched the replica here: it is the primary by now.
        checks = [each for each in checker.UNTIMED if each is not checker.acknowledged_on_replica]
        assert checker.breaches(gather(app, crowd, [fault]), checks) == {}
        assert potager("backup", tmp_path / "backup", redis_url=url).returncode == 0
        assert "Warning" not in parts[0].output.read_text()
