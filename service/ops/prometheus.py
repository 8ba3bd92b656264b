"""The metrics of the whole service, as Prometheus reads them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from time import time
from typing import Any, NamedTuple

from prometheus_client.core import CounterMetricFamily as Counter
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import HistogramMetricFamily as Histogram
from prometheus_client.core import Metric
from prometheus_client.utils import floatToGoString

from service.ops import health, metrics
from service.store.potager import Potager


class Report(NamedTuple):
    app: Potager

    def collect(self) -> Iterator[Metric]:
        redis, outbox = self.app.redis, self.app.outbox
        yield from self._totals()
        lag = max(0, time() - min(outbox.next_due().values(), default=time()))
        for name, about, value in (
            ("ready", "1 while pulses reach the workers.", health.is_ready(redis)),
            ("open_feeds", "Feeds open on all web processes.", metrics.open_feeds(redis)),
            ("outbox_lag_seconds", "How long work has waited for a dispatcher.", lag),
            ("failing_tasks", "Pieces of work whose last try failed.", len(outbox.failing())),
        ):
            yield Gauge(f"potager_{name}", about, value)
        late = Gauge("potager_queue_lag_seconds", "How far behind a queue is.", labels=["queue"])
        for queue, seconds in sorted(health.lags(redis).items()):
            late.add_metric([queue], seconds)
        yield late
        faults = Counter("potager_bot_failures", "Moves left to the easy bot.", labels=["bot"])
        counts: Any = redis.hgetall(metrics.BOT_FAULTS)
        for bot, count in counts.items():
            faults.add_metric([bot.decode()], int(count))
        yield faults

    def _totals(self) -> Iterator[Metric]:
        totals: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
        stored: Any = self.app.redis.hgetall(metrics.TOTALS)
        for field, amount in sorted(stored.items()):
            name, label, part = field.decode().split()
            totals[name][label][part] = float(amount)
        for name, by, about in (
            ("move", "status", "From a move's request to its answer."),
            ("task", "kind", "A task's run. Kind bot is a bot's move."),
            ("task_wait", "kind", "From a task's dispatch to its start."),
        ):
            histogram = Histogram(f"potager_{name}_seconds", about, labels=[by])
            for label, parts in totals[name].items():
                counts = accumulate(parts.get(str(bound), 0) for bound in metrics.BUCKETS)
                buckets = list(zip(map(floatToGoString, metrics.BUCKETS), counts, strict=True))
                histogram.add_metric([label], buckets, parts.get("sum", 0))
            yield histogram
        for name, by, about in (
            ("request_failures", "status", "Answers of 500 and above."),
            ("task_failures", "kind", "Tasks that raised, overran or lost their process."),
        ):
            counter = Counter(f"potager_{name}", about, labels=[by])
            for label, parts in totals[name].items():
                counter.add_metric([label], parts["count"])
            yield counter
