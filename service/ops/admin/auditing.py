"""Who is acting, and why."""

from typing import NamedTuple

from service.store.audit import Deed
from service.store.matches import now
from service.store.potager import Potager


class Actor(NamedTuple):
    user: str
    reason: str = ""


def note(app: Potager, actor: Actor, action: str, subject: str, detail: str = "") -> None:
    """Call it before the change, so that no crash leaves a change that the trail lacks."""
    app.audit.add(Deed(now(), actor.user, action, subject, detail, actor.reason))
