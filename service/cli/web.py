"""`potager web`."""

from dataclasses import replace

import click

from service.cli import _alone
from service.server.launcher import children
from service.settings import site_of


@click.command()
@_alone.host_option
@_alone.port_option
@_alone.url_option
def command(**flags: object) -> None:
    """Run only the web server: the pages, the API and the feeds."""
    settings = _alone.read_settings(flags)
    with children.listen(settings) as listener:
        address = children.address(listener)
        settings = replace(settings, public_url=settings.public_url or address)
        _alone.run([children.web(settings, listener)], f"The web server is at {site_of(address)}")
