"""Every request is a job of the pacer's, charged to its player or else to its address."""

from contextlib import ExitStack

from flask import Flask, g, request

from service.api.context import potager


def install(app: Flask) -> None:
    app.before_request(_begin)
    app.teardown_request(_end)


def _begin() -> None:
    g.pacing = ExitStack()
    g.pacing.enter_context(potager().pacer.job(_client))


def _end(_: BaseException | None) -> None:
    """Before the answer is sent, so a client that has had more than its share gets it later."""
    if "pacing" in g:
        g.pop("pacing").close()


def _client() -> str:
    caller = g.get("caller")  # if the route has asked who is calling
    return caller.player if caller else request.remote_addr or ""
