"""The Flask application."""

import hmac
from typing import Any

from flask import Flask, Response, abort, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from service import web
from service.api import errors, openapi, pacing
from service.api.context import reply, unauthorized
from service.api.feed.hub import Hub
from service.api.parsing import MOST_BYTES
from service.ops import health, metrics
from service.ops.prometheus import Report
from service.server import proxies
from service.store.potager import Potager


class App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        # The route and not the path, which may hold a token.
        self.logger.error("%s %s failed.", request.method, request.url_rule, exc_info=exc_info)


def create_app(potager: Potager) -> Flask:
    app = App(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.extensions.update(potager=potager, hub=Hub(potager))
    pacing.install(app)
    openapi.install(app)
    errors.install(app)  # after flask-smorest's own handlers, which it replaces
    web.install(app)

    @app.get("/healthz")
    def healthz() -> Response:
        if not health.is_ready(potager.redis):
            raise errors.unavailable()
        return reply({"status": "ok"})

    @app.get("/metrics")
    def report() -> Response:
        if not potager.settings.metrics_token:
            abort(404)
        given = request.authorization.token if request.authorization else None
        if not hmac.compare_digest((given or "").encode(), potager.settings.metrics_token.encode()):
            raise unauthorized()
        metrics.flush(potager.redis, app.extensions["hub"])
        return Response(generate_latest(Report(potager)), content_type=CONTENT_TYPE_LATEST)

    served = metrics.measured(proxies.behind(potager.settings.trusted_proxies, app.wsgi_app))
    app.wsgi_app = served  # type: ignore[method-assign, assignment]
    return app
