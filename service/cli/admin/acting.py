"""What the subcommands share: the store, refusals, and who is acting."""

import os
import pwd
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

import click

from service.cli._store import with_store
from service.cli.admin.printing import harmless
from service.ops.admin.auditing import Actor
from service.store.potager import Potager
from service.validation.problems import Problem

Command = Callable[..., None]

yes_option = click.option("--yes", is_flag=True, help="Go ahead. Without it, nothing is deleted.")


def looks(function: Command) -> Command:
    """For a command that is given a `Potager`."""

    @with_store
    @wraps(function)
    def command(app: Potager, **arguments: Any) -> None:
        try:
            function(app, **arguments)
        except Problem as refusal:
            raise click.ClickException(str(refusal)) from None

    return command


def acts(function: Command) -> Command:
    """For a command that changes something, and so is given an `Actor` too."""

    @looks
    @click.option("--reason", default="", metavar="TEXT", help="Why, for the audit trail.")
    @wraps(function)
    def command(app: Potager, reason: str, **arguments: Any) -> None:
        function(app, Actor(harmless(_user()), harmless(reason.strip())), **arguments)

    return command


def _user() -> str:
    """The person behind sudo, since the service's own user says nothing of who it was."""
    with suppress(KeyError):  # a container's user may have no name
        return os.environ.get("SUDO_USER") or pwd.getpwuid(os.getuid()).pw_name
    return str(os.getuid())
