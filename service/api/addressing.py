"""Where a link points when the caller is to hand it to someone else, or to another device."""

from flask import request

from service.api.context import potager
from service.settings import is_this_machine


def site() -> str:
    """A forged Host reaches only its forger, since no cache shares an answer that holds this."""
    return named_site() or request.host_url.rstrip("/")


def named_site() -> str | None:
    """None where the address that the caller came by is as good as any that we know."""
    settings = potager().settings
    if not settings.public_url or is_this_machine(settings.public_url):
        # Whoever came from elsewhere, or through a container's port, knows a way that works.
        is_local = is_this_machine(request.host_url) and request.remote_addr in ("127.0.0.1", "::1")
        if not is_local or is_this_machine(settings.site):
            return None
    return settings.site
