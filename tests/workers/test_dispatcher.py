from events.outbox import Marker
from service.ops import health
from service.ops.queues import BOTS, QUEUES, QUICK, SLOW
from workers.dispatcher import Dispatcher


def dispatched(service):
    sent = []
    Dispatcher(service.app, lambda lease, task: sent.append((lease.marker, task.queue))).dispatch()
    return sent


def test_due_work_goes_to_its_queue_once_however_many_dispatchers_look(service, ada):
    match = ada.create("artichokes", ["bot:easy", "me"])
    assert (Marker(match["id"], "bot"), "bots") in dispatched(service)
    assert (Marker(match["id"], "bot"), "bots") not in dispatched(service)


def test_work_of_an_unknown_kind_is_left_for_a_newer_release(service):
    service.app.outbox.add(Marker("m", "prophecy"), 1)
    assert dispatched(service) == []
    assert service.app.outbox.next_due()


def test_a_late_queue_is_warned_of_once_each_time_that_it_falls_behind(
    service, monkeypatch, caplog
):
    dispatcher, redis = Dispatcher(service.app), service.app.redis

    def warnings_at(now, *moving):
        monkeypatch.setattr(health, "time", lambda: now)
        for queue in moving:
            health.pulse(redis, queue, sent=now - 1)
        caplog.clear()
        dispatcher.warn_of_late_queues()
        return caplog.messages

    late = ["The notices queue is over 30 s late."]
    assert warnings_at(1000) == []
    assert warnings_at(1040, QUICK, BOTS, SLOW) == late
    assert warnings_at(1050, QUICK, BOTS, SLOW) == []
    assert warnings_at(1060, *QUEUES) == []
    assert warnings_at(1100, QUICK, BOTS, SLOW) == late
