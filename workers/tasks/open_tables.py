"""Have the expiry of every open table worked out afresh, one batch of the directory a run.

A dispatcher asks for this as it starts. A table may have been opened by a release that set no
marker for it, or under another POTAGER_OPEN_TABLE_DAYS.
"""

from time import time

from events.outbox import Marker
from service.store.potager import Potager

FIRST = Marker("directory", "open_tables")


def run(app: Potager, marker: Marker) -> None:
    ids, cursor = app.directory.scan_open(int(marker.detail or 0))
    for id in ids:
        expiry = Marker(id, "expiry")
        app.outbox.add(expiry, time())
        app.outbox.postpone(expiry, time())  # `add` leaves one that is waiting as it is
    if cursor:
        app.outbox.add(marker._replace(detail=str(cursor)), time())
