"""Whether the work divides: among web processes, and among the nodes of a cluster."""

import tempfile
from contextlib import ExitStack
from time import sleep
from urllib.parse import urlsplit

import httpx

from benchmarks.speed.servers import Running, load, serve, usage
from tests.support.api import Client, eventually
from tests.support.parts import Part, is_ready
from tests.support.stores import Stores

SECONDS = 8
WEB_PROCESSES = (1, 3, 6)


def _web(stack: ExitStack, **settings: object) -> Part:
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    web = stack.enter_context(Part(folder, "web", web_processes=1, port=0, **settings))
    eventually(lambda: is_ready(web.url))
    return web


def bystander() -> dict[str, float]:
    """The CPU, in ms a second, of a web process with one quiet feed, while another is played on."""
    with ExitStack() as stack:
        server = stack.enter_context(serve())
        web = _web(stack, redis_url=server.redis_url)
        ada = Client(stack.enter_context(httpx.Client(base_url=web.url, trust_env=False))).player()
        stack.enter_context(ada.feed(ada.create("artichokes", ["me", "open"])))
        stack.enter_context(ada.own_feed())
        pid, figures = web.process.pid, {}
        before = usage(pid).cpu
        sleep(2 * SECONDS)
        figures["no moves"] = 1000 * (usage(pid).cpu - before) / (2 * SECONDS)
        for scenario in ("paced", "flat_out"):
            run = load(Running("potager", [server.port], [pid]), scenario, 2 * SECONDS)
            figures[f"{run['rate']:.0f} moves/s"] = 1000 * run["cpu"] / (2 * SECONDS)
        return figures


def cluster() -> dict[int, dict[str, list[float]]]:
    """Each process's CPU for a move, in ms, by the number of web processes."""
    figures = {}
    for count in WEB_PROCESSES:
        with ExitStack() as stack:
            stores = stack.enter_context(Stores())
            settings = {"redis_url": stores.cluster()}
            nodes = list(stores.nodes)
            settings["broker_url"] = stores.single("appendonly no")
            for role in ("worker", "dispatcher"):
                stack.enter_context(Part(stores.folder, role, **settings))
            webs = [_web(stack, **settings) for _ in range(count)]
            ports = [urlsplit(web.url).port for web in webs]
            pids = [each.process.pid for each in (*webs, *nodes)]
            run = load(Running("potager", ports, pids), "flat_out", SECONDS)
        costs = [round(1000 * cpu / run["moves"], 2) for cpu in run["cpus"]]
        figures[count] = {"web": costs[:count], "Redis": costs[count:]}
    return figures
