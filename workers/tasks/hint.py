"""Think of a hint, for a request that is waiting."""

from events.outbox import Marker
from service.learning import hints
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> None:
    hints.work_out(app, marker)
