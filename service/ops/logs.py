"""Logging: one JSON object a line, on stderr. No line may hold a token, an address or a hand."""

import logging
import re
import sys
import threading
from pathlib import PurePath
from traceback import walk_tb

import orjson
import redis

from events.entry import iso
from events.replicas import Unconfirmed

SECRETS = re.compile(
    r"""(?<=://)[^/\s]+(?=@)        # a URL's user and password
      | (?<=\?)\S+                  # a query
      | [\w.+-]{1,64}@[\w-]+\.[a-z][\w.-]*  # a mail address
      | (?<![\w-])(?![A-Za-z]+Error\b)[\w-]{22,}  # a token, a seed or a signature""",
    re.VERBOSE | re.ASCII,
)
HIDDEN = "…"
# Any other error's text may quote what it was working on, so only its type is told.
TELLABLE = {redis.ConnectionError, redis.TimeoutError, redis.AuthenticationError, Unconfirmed}


class Lines(logging.Formatter):
    def __init__(self, role: str) -> None:
        super().__init__()
        self._role = role

    def format(self, record: logging.LogRecord) -> str:
        args = record.args
        if isinstance(args, tuple):
            args = tuple(_told(arg) if isinstance(arg, BaseException) else arg for arg in args)
        line: dict[str, object] = {
            "at": iso(record.created),
            "level": record.levelname.lower(),
            "role": self._role,
            "pid": record.process,
            "logger": record.name,
            "message": SECRETS.sub(HIDDEN, str(record.msg) % args if args else str(record.msg)),
        }
        line |= {name: vars(record)[name] for name in ("match", "kind") if name in vars(record)}
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = _told(error)
            line["trace"] = [
                f"{'/'.join(PurePath(frame.f_code.co_filename).parts[-2:])}:{number}"
                f" {frame.f_code.co_name}"
                for frame, number in walk_tb(error.__traceback__)
            ]
        return orjson.dumps(line).decode()


def _told(error: BaseException) -> str:
    name = type(error).__name__
    if type(error) in TELLABLE:
        return f"{name}: {SECRETS.sub(HIDDEN, str(error))}"
    return name


def configure(role: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(role))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    sys.excepthook = lambda kind, error, trace: uncaught(error)
    sys.unraisablehook = lambda caught: uncaught(caught.exc_value)
    threading.excepthook = lambda caught: uncaught(caught.exc_value)


def uncaught(error: BaseException | None) -> None:
    """In place of Python's own traceback, which quotes the error's text."""
    logging.getLogger(__name__).error("An error was not caught.", exc_info=error)


def adopt(name: str) -> None:
    """Take over a logger to which its library has given a handler of its own."""
    logger = logging.getLogger(name)
    logger.handlers.clear()
    logger.propagate = True
