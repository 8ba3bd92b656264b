"""The subcommands that show the whole: the counts, and the audit trail."""

from collections import Counter

import click

from games.match import STATUSES
from projections.programs import is_program
from service.cli.admin.acting import looks
from service.cli.admin.printing import table, when
from service.ops.admin import finding
from service.store.potager import Potager


@click.command()
@looks
def counts(app: Potager) -> None:
    """Count players, matches and open reports."""
    rows, damaged = finding.census(app)
    imports = list(filter(finding.is_import, rows))
    only_names = {player for row in imports for player in row.players}
    players = [each for each in app.register.all() if each.id not in only_names]
    statuses = Counter(row.summary["status"] for row in rows)
    figures = {
        "Players": len(players),
        "  programs": sum(is_program(each.id) for each in players),
        "  banned": sum(each.is_banned for each in players),
        "  muted": sum(each.is_muted for each in players),
        "Matches": len(rows) + len(damaged),
        **{f"  {status}": statuses[status] for status in STATUSES},
        "  damaged": len(damaged),
        "Imports among them": len(imports),
        "Open reports": len(app.reports.all()),
    }
    for label, figure in figures.items():
        click.echo(f"{label}: {figure}")


@click.command()
@click.argument("id", required=False)
@looks
def audit(app: Potager, id: str | None) -> None:
    """Show what has been done with these commands, oldest first: all, or to one id."""
    wanted = finding.id_in(id or "")
    rows = (
        [when(deed.at), deed.by, deed.action, f"{deed.subject} {deed.detail}", deed.reason]
        for deed in app.audit.all()
        if wanted in f"{deed.subject} {deed.detail}"
    )
    table(["AT", "BY", "ACTION", "TO", "REASON"], rows, "Nothing has been done.")


COMMANDS = (counts, audit)
