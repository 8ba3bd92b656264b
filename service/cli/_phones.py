"""Telling the host how phones can reach the site."""

from contextlib import suppress
from io import StringIO

import click

from service.network import EVERY_ADDRESS
from service.settings import Settings, is_this_machine


def announce(settings: Settings, listening_on: str) -> None:
    if listening_on in ("127.0.0.1", "::1"):
        return
    if not is_this_machine(settings.site):
        click.echo(f"On a phone, open {settings.site}")
        with suppress(UnicodeEncodeError):  # a terminal that has no block characters
            click.echo(_qr_code(settings.site))
    elif listening_on in EVERY_ADDRESS:
        click.echo("No address was found for phones. Join a network, or set POTAGER_PUBLIC_URL.")


def _qr_code(link: str) -> str:
    import segno

    drawn = StringIO()
    segno.make_qr(link).terminal(drawn, compact=True)
    # Its blocks stand for the light parts, so on a light terminal it would be a negative.
    lines = drawn.getvalue().splitlines()
    return "\n".join(click.style(line, fg="bright_white", bg="black") for line in lines)
