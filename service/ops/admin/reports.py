"""Closing the reports that `social/reporting.py` takes."""

from service.ops.admin.auditing import Actor, note
from service.settings import CannotStart
from service.store.potager import Potager


def close(app: Potager, actor: Actor, ids: list[str]) -> int:
    """Those with these ids, and all by or of these players. Returns how many.

    If one of the ids fits no report, none is closed.
    """
    reports = {each: {each.id, each.player, each.reporter} for each in app.reports.all()}
    if unknown := set(ids).difference(*reports.values()):
        raise CannotStart(f"No open report goes with {min(unknown)!r}.")
    chosen = [report for report, named in reports.items() if named.intersection(ids)]
    for report in chosen:
        note(app, actor, "close-report", report.id, f"of {report.player} by {report.reporter}")
        app.reports.close(report.id)
    return len(chosen)
