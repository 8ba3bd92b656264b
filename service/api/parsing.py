"""Reading requests. A body is JSON whatever its Content-Type says, within stated limits."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, TypeVar

import flask_smorest
from flask import Request
from marshmallow import EXCLUDE, RAISE, Schema, ValidationError
from webargs.flaskparser import FlaskParser

from service.validation.nesting import MOST_DEPTH, levels
from service.validation.problems import unreadable
from service.validation.shapes import first_fault

MOST_BYTES = 64 * 1024
CHUNK_BYTES = 64 * 1024

Route = TypeVar("Route", bound=Callable[..., object])


def read_body(request: Request) -> bytes:
    data = request.get_data()
    # Werkzeug cuts a body of unstated length at the limit, and objects only if asked for more.
    if len(data) != request.content_length:
        request.stream.read(1)
    return data


def body_chunks(request: Request) -> Iterator[bytes]:
    """For a body that is too big to hold. As above, it asks for no more than a stated length."""
    read = 0
    while read != request.content_length and (chunk := request.stream.read(CHUNK_BYTES)):
        read += len(chunk)
        yield chunk


def read_json(data: bytes) -> Any:
    try:
        value = json.loads(data)
        deque(levels(value), maxlen=0)
    except RecursionError:
        raise unreadable(
            400, "invalid_request", "The body is nested more than %(most)s deep.", most=MOST_DEPTH
        ) from None
    except ValueError:
        raise unreadable(400, "invalid_request", "The body is not valid JSON.") from None
    return value


class Parser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION: ClassVar = {"json": RAISE, "query": EXCLUDE}  # type: ignore[misc]

    def load_json(self, req: Request, schema: object) -> Any:
        data = read_body(req)
        return read_json(data) if data else {}

    def load_querystring(self, req: Request, schema: object) -> Any:
        # A form sends "?status=" for a filter that was left empty.
        return {name: value for name, value in req.args.items() if value.strip()}

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        (messages,) = error.messages_dict.values()
        raise first_fault(messages)


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def arguments(self, schema: type[Schema], **options: Any) -> Callable[[Route], Route]:
        # Given a class, webargs would build the schema again for every request.
        return super().arguments(schema(), **options)  # type: ignore[no-any-return]

    if TYPE_CHECKING:  # flask-smorest ships no types

        def _decorator(self, *args: Any, **kwargs: Any) -> Callable[[Route], Route]: ...

        get = post = put = patch = delete = _decorator
        response = alt_response = doc = _decorator
