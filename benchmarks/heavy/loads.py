"""What the heavy user does. Requests come from another process, so as not to slow the timing."""

import multiprocessing
import socket
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import cycle
from threading import Thread
from time import sleep
from typing import NamedTuple

from tests.support.api import Client, ok

CONNECTIONS = 4  # each sends its next request as soon as it has an answer
WEBHOOKS, TABLES = 10, 20


class Request(NamedTuple):
    path: str
    token: str = ""
    body: bytes | None = None


@contextmanager
def repeating(port: int, requests: list[Request]) -> Iterator[Counter[int]]:
    """Afterwards the counter has the status of each answer. Those under way are waited for."""
    context, statuses = multiprocessing.get_context("fork"), Counter[int]()
    stop, results = context.Event(), context.SimpleQueue()

    def keep_asking(first: int) -> None:
        for request in cycle(requests[first:] + requests[:first]):
            if stop.is_set():
                return
            statuses[_send(port, request)] += 1

    def run() -> None:
        threads = [Thread(target=keep_asking, args=[n % len(requests)]) for n in range(CONNECTIONS)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        results.put(statuses)

    process = context.Process(target=run, daemon=True)
    process.start()
    try:
        yield statuses
    finally:
        stop.set()
        statuses.update(results.get())
        process.join()


def _send(port: int, request: Request) -> int:
    connection = HTTPConnection("127.0.0.1", port)
    headers = {"Authorization": f"Bearer {request.token}"} if request.token else {}
    connection.request("POST" if request.body else "GET", request.path, request.body, headers)
    with connection.getresponse() as response:
        response.read()
    connection.close()
    return response.status


@contextmanager
def hanging_webhooks(player: Client) -> Iterator[Counter[int]]:
    """The receiver listens and never answers, so every delivery waits until it is cut off."""
    with socket.create_server(("127.0.0.1", 0), backlog=WEBHOOKS * TABLES) as listener:
        for number in range(WEBHOOKS):
            url = f"http://127.0.0.1:{listener.getsockname()[1]}/{number}"
            ok(player.post("/me/subscriptions", {"channel": "webhook", "url": url}), 201)
        for _ in range(TABLES):
            player.create("artichokes", ["me", "bot:easy"])
        sleep(2)  # until the deliveries have been queued
        yield Counter()
