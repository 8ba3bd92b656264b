import errno
from unittest.mock import Mock

from service.server.launcher import supervisor
from service.server.launcher.supervisor import Child, Supervisor


def test_a_restart_that_fails_is_tried_again(monkeypatch):
    monkeypatch.setattr(supervisor, "RESTART_GAP", 0)
    full = OSError(errno.ENOSPC, "No space left on device")
    prepare, record = Mock(side_effect=[None, full, full, None]), Mock()
    with Supervisor(record=record, signals=False) as running:
        running.start(Child("A child", ["true"], prepare=prepare))
        assert running.watch(until=lambda: record.call_count == 2)
