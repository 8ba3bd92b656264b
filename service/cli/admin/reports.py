"""The subcommands for what players have reported."""

from collections.abc import Iterator

import click

from service.cli.admin.acting import acts, looks
from service.cli.admin.printing import quoted, when
from service.ops.admin import finding, reports
from service.ops.admin.auditing import Actor
from service.store.potager import Potager
from service.store.reports import Report


@click.command("reports")
@looks
def list_reports(app: Potager) -> None:
    """Show the open reports, oldest first."""
    shown = ["\n  ".join(_lines(app, report)) for report in app.reports.all()]
    click.echo("\n\n".join(shown) or "No report is open.")


def _lines(app: Potager, report: Report) -> Iterator[str]:
    names = app.players.names([report.player, report.reporter])
    name = names.get(report.player)
    yield f"Report {report.id} of a {'message' if report.message else 'name'}, {when(report.at)}"
    now = "" if name == report.name else f", now {quoted(name)}"
    yield f"player   {report.player} {quoted(report.name)}{now}"
    if report.match:
        yield f"match    {report.match}"
    if report.match and report.message:
        gone = "" if app.chats.get(report.match, report.message) else ", no longer in the chat"
        yield f"message  {report.message} {quoted(report.text)}{gone}"
    yield f"by       {report.reporter} {quoted(names.get(report.reporter))}"
    if report.note:
        yield f"note     {quoted(report.note)}"


@click.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@acts
def close_report(app: Potager, actor: Actor, ids: tuple[str, ...]) -> None:
    """Close reports by their ids. A player's id closes all that are by or of that player."""
    click.echo(f"Reports closed: {reports.close(app, actor, list(map(finding.id_in, ids)))}.")


COMMANDS = (list_reports, close_report)
