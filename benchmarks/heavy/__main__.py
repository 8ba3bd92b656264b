"""What one heavy user costs everybody else: python -m benchmarks.heavy [LOAD...]"""

from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from statistics import median

import click
import orjson

from benchmarks.heavy import exhibits
from benchmarks.heavy.loads import Request, hanging_webhooks, repeating
from benchmarks.heavy.probes import Others, Samples
from benchmarks.speed.servers import serve
from service.settings import Settings
from service.store.matches import new_id
from service.wiring import build
from tests.support.processes import Server
from tests.support.receivers import Hook

# The webhooks come last, since their deliveries are tried again for hours.
LOADS = ("export", "bad-import", "import", "long-round", "other-routes", "webhooks")
COLUMNS = ("Load", "Move, ms", "99 in 100 moves", "Notice, s", "Rating, s", "Review, s")
COLUMNS += ("Outage, s", "Web process, MB", "Its answers")

Load = Callable[[], AbstractContextManager[Counter[int]]]


def prepare(server: Server) -> dict[str, Load]:
    app, player = build(Settings(redis_url=server.redis_url)), server.api.player("Heavy")
    played, stretched = exhibits.long_match(), exhibits.long_round(player.id)
    legal, ids = exhibits.legal_record(played), [new_id(), new_id()]
    for id, offline in zip(ids, (played, stretched), strict=True):
        app.log.pack(id, offline.entries)
    long, round = (f"/api/v1/matches/{id}" for id in ids)
    late = len(stretched.entries) - 5
    click.echo(f"A match of {len(played.entries):,} entries, a round of {len(stretched.entries):,}")

    fork = orjson.dumps({"at": late, "from": "move", "seats": ["me", "open"]})
    upload = partial(Request, "/api/v1/imports", player.token)
    requests = {
        "export": [Request(f"{long}/export")],
        "bad-import": [upload(data) for data in exhibits.bad_records(legal)],
        "import": [upload(legal)],
        "long-round": [Request(round), Request(f"{round}?at={late}&as=all")],
        "other-routes": [
            Request(f"{long}/feed?with=view,notebook&after={len(played.entries) - 1000}"),
            Request(f"{round}/forks", player.token, fork),
            Request(f"/m/{ids[1]}/preview.png?at={late}"),
            Request(f"{round}/rounds/1/review"),
            Request(f"{long}/log?as=all"),
            Request(f"{round}/notebook?at={late}"),
            Request(f"{round}/recap", player.token),
        ],
    }
    loads: dict[str, Load] = {
        name: partial(repeating, server.port, each) for name, each in requests.items()
    }
    return loads | {"webhooks": partial(hanging_webhooks, player)}


def row(name: str, quiet: Samples, loaded: Samples, statuses: Counter[int]) -> list[str]:
    def compared(figure: str, summary: Callable[[list[float]], float], digits: int) -> str:
        before, during = summary(quiet[figure]), summary(loaded[figure])
        return f"{before:.{digits}f} → {during:.{digits}f} ({during / before:.1f}×)"

    return [
        name,
        compared("move", median, 1),
        compared("move", lambda times: sorted(times)[len(times) * 99 // 100], 0),
        *(compared(figure, median, 2) for figure in ("notice", "rating", "review")),
        f"{sum(loaded['outage']):.1f}",
        f"{max(quiet['memory']):.0f} → {max(loaded['memory']):.0f}",
        ", ".join(f"{count} × {status}" for status, count in sorted(statuses.items())),
    ]


def show(cells: list[str] | tuple[str, ...]) -> None:
    click.echo(f"| {' | '.join(cells)} |")


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(LOADS))
@click.option("--seconds", default=10.0, show_default=True, help="Under each load.")
def main(names: tuple[str, ...], seconds: float) -> None:
    with Hook() as hook, serve(notice_delay=0, allow_private_addresses="on") as server:
        loads, others = prepare(server), Others(server, hook)
        others.measure(3)  # warms every process up
        show(COLUMNS)
        show(["---"] * len(COLUMNS))
        for name in (name for name in LOADS if name in (names or LOADS)):
            quiet = others.measure(seconds / 2)
            with loads[name]() as statuses:
                loaded = others.measure(seconds)
            show(row(name, quiet, loaded, statuses))


if __name__ == "__main__":
    main()
