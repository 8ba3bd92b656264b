"""Clear up once more after a match that the host has removed."""

from events.outbox import Marker
from service.ops.admin import matches
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> None:
    matches.sweep(app, marker.subject)
