"""The faults. Each is over when its function returns; the service then has to recover."""

import resource
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from time import monotonic, sleep

import psutil

from events import keys
from service.ops.queues import BOTS, NOTICES, QUICK, SLOW
from service.server.launcher import store, torn
from tests.support.api import eventually


def _victims(rig, chance, kind):
    """One process of a kind, or all of them on both machines, so that no twin can cover."""
    if kind == "worker":
        kind = chance.choice([QUICK, QUICK, BOTS, BOTS, SLOW, NOTICES])
    everyone, pick = chance.random() < 0.5, chance.random()
    found = eventually(lambda: rig.processes(kind))
    return found if everyone else [found[int(pick * len(found))]]


def _each(processes, act):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            act(process)


@contextmanager
def _paused(processes):
    _each(processes, psutil.Process.suspend)
    try:
        yield
    finally:
        _each(processes, psutil.Process.resume)


def kill(kind, rig, chance):
    _each(_victims(rig, chance, kind), psutil.Process.kill)


def pause(kind, rig, chance):
    with _paused(_victims(rig, chance, kind)):
        sleep(chance.choice(rig.seconds))


def kill_broker(rig, chance):
    rig.broker.kill()
    sleep(chance.choice(rig.seconds))
    rig.broker.start()


def kill_machine(rig, chance):
    """Over once `potager serve` has been run again, so its start counts towards recovery."""
    rig.server.kill_all()
    ended = monotonic()
    rig.server.start()
    return monotonic() - ended


def flush_broker(rig, chance):
    # With nobody taking tasks for a second, there are some to lose.
    with _paused(rig.processes(QUICK) + rig.processes(BOTS)):
        sleep(1.5)
        rig.broker.redis.flushall()


def cut_after(write, rig, chance):
    link = rig.links["store"]
    enough, deadline = link.cuts + chance.randint(1, 5), monotonic() + 10
    link.after = write
    eventually(lambda: link.cuts >= enough or monotonic() > deadline)
    link.after = None


def partition(links, rig, chance):
    with ExitStack() as stack:
        for name in links:
            stack.enter_context(rig.links[name].partitioned())
        sleep(chance.choice(rig.seconds))


def fill_memory(kind, rig, chance):
    redis = rig.app.redis if kind == "store" else rig.broker.redis
    redis.config_set("maxmemory", 1)
    sleep(chance.choice(rig.seconds))
    redis.config_set("maxmemory", 0)


def fill_disk(rig, chance):
    """A limit on file size stands in for the disk, and holds for each Redis that is restarted."""
    end = monotonic() + chance.choice(rig.seconds[1:])
    most = _aof(rig).stat().st_size + chance.randint(1, 300)

    def limit(size, process):
        process.rlimit(resource.RLIMIT_CORE, (0, 0))
        process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    while monotonic() < end:
        _each(rig.processes("store"), partial(limit, most))
        sleep(0.1)
    _each(rig.processes("store"), partial(limit, resource.RLIM_INFINITY))


def _aof(rig):
    return torn.newest(rig.server.data / store.AOF)


@contextmanager
def _crashed_store(rig):
    """The store's file, with Redis dead and its supervisor held back."""
    (redis,) = eventually(lambda: rig.processes("store"))
    with _paused([psutil.Process(rig.server.process.pid)]):
        redis.kill()
        eventually(lambda: redis.status() == psutil.STATUS_ZOMBIE)
        with _aof(rig).open("ab") as file:
            yield file


def tear_last_write(rig, chance):
    half = b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSET\r\n$4\r\ntorn\r\n$90\r\nabc"
    tail = chance.choice([b"", half]) + chance.choice([bytes(4096), chance.randbytes(500), b"*"])
    with _crashed_store(rig) as file:
        file.write(tail)


def forget_writes(rig, chance):
    with _crashed_store(rig) as file:
        file.truncate(file.tell() * 2 // 3)


def drop_outbox(rig, chance):
    with _paused(rig.processes(QUICK) + rig.processes(BOTS) + rig.processes("dispatcher")):
        sleep(2)
        rig.broker.redis.flushall()
        rig.app.redis.delete(*map(keys.outbox, range(keys.SHARDS)))
        _each(rig.processes(BOTS), psutil.Process.kill)


KINDS = ("web", "worker", "dispatcher", "store")
FAULTS = {
    **{f"kill-{kind}": partial(kill, kind) for kind in KINDS},
    "kill-broker": kill_broker,
    "kill-machine": kill_machine,
    **{f"pause-{kind}": partial(pause, kind) for kind in (*KINDS, "broker")},
    "flush-broker": flush_broker,
    "cut-after-append": partial(cut_after, b'"events"'),
    "cut-after-script": partial(cut_after, b":outbox"),
    "partition-store": partial(partition, ["store"]),
    "partition-broker": partial(partition, ["broker"]),
    "partition-machine": partial(partition, ["store", "broker"]),
    "partition-replica": partial(partition, ["replica"]),
    "partition-primary": partial(partition, ["store", "replica"]),
    "store-out-of-memory": partial(fill_memory, "store"),
    "broker-out-of-memory": partial(fill_memory, "broker"),
    "disk-full": fill_disk,
    "torn-write": tear_last_write,
}
# No service could survive these. They are here to show that the run notices.
FATAL = {"forget-writes": forget_writes, "drop-outbox": drop_outbox}
