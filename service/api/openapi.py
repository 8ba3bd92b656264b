"""The API's routes, its OpenAPI document, and the page that sets the document out."""

from importlib.metadata import version
from typing import Any

import flask_smorest
from flask import Blueprint, Flask, Response, render_template, request

from games.catalog import GAMES
from service.api import replies
from service.api.context import refuse_banned_bearer, reply
from service.api.routes import BLUEPRINTS
from service.validation import shapes

PREFIX = "/api/v1"


class Api(flask_smorest.Api):  # type: ignore[misc]
    ERROR_SCHEMA = replies.Problem


def install(app: Flask) -> None:
    app.config.update(API_TITLE="Potager", API_VERSION=version("potager"), OPENAPI_VERSION="3.1.0")
    api = Api(app, spec_kwargs={"security": [{}, {"token": []}]})
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for blueprint in BLUEPRINTS:
        api.register_blueprint(blueprint, url_prefix=PREFIX)
    document = _with_games(api.spec)

    @app.before_request
    def refuse_the_banned() -> None:
        if request.path.startswith(PREFIX):
            refuse_banned_bearer()

    docs = Blueprint(
        "docs", __name__, static_folder="static", template_folder="templates", url_prefix=PREFIX
    )

    @docs.get("/openapi.json")
    def openapi() -> Response:
        return reply(document)

    @docs.get("/docs")
    def page() -> str:
        return render_template("api.html", spec=document)

    app.register_blueprint(docs)


def _with_games(spec: Any) -> Any:
    """The document, with each game's own actions, options and position spelled out."""
    converter = next(plugin.converter for plugin in spec.plugins if hasattr(plugin, "converter"))
    converter.schema_name_resolver = lambda schema: None  # they are written in place
    for game in GAMES.values():
        name = game.id.title()
        actions = [converter.schema2jsonschema(s) for s in shapes.action_schemas(game).values()]
        spec.components.schema(f"{name}Action", {"oneOf": actions})
        spec.components.schema(
            f"{name}Options", converter.schema2jsonschema(shapes.options_schema(game))
        )
        if game.position:
            position = converter.schema2jsonschema(shapes.position_schema(game))
            spec.components.schema(f"{name}Position", position | {"additionalProperties": True})

    document = spec.to_dict()
    schemas = document["components"]["schemas"]
    for owner, key in (("Move", "action"), ("NewMatch", "options"), ("NewMatch", "position")):
        names = [f"{id.title()}{key.title()}" for id in GAMES]
        kinds = [{"$ref": f"#/components/schemas/{name}"} for name in names if name in schemas]
        nullable = [] if key == "action" else [{"type": "null"}]
        schemas[owner]["properties"][key] = {"anyOf": kinds + nullable}
    for error in document["components"]["responses"].values():
        error["content"] = {"application/problem+json": error["content"]["application/json"]}
    return document
