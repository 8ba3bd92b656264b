"""The Flask application."""

from flask import Flask, Response

from service import health, web
from service.api import errors, openapi
from service.api.context import reply
from service.api.parsing import MOST_BYTES
from service.feed.hub import Hub
from service.wiring import Potager


def create_app(potager: Potager) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.secret_key = potager.secret_key()
    app.extensions.update(potager=potager, hub=Hub(potager))
    errors.install(app)
    openapi.install(app)
    web.install(app)

    @app.get("/healthz")
    def healthz() -> Response:
        if not health.is_ready(potager.redis):
            raise errors.unavailable()
        return reply({"status": "ok"})

    return app
