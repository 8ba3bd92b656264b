import pytest

from bots.catalog import KITS
from bots.offline import Practice


@pytest.mark.parametrize("seats", [3, 4])
def test_gentle_bots_leave_every_seat_five_tests_and_then_end_the_round(seats):
    gentle = KITS["herbalism"].levels["gentle"]
    for number in range(10):
        practice = Practice("herbalism", seats, str(number), {"target_score": 1})
        practice.play([gentle] * seats)
        kinds = [entry.action["type"] for entry in practice.entries if entry.action]
        assert sum(kind in ("feed", "appeal") for kind in kinds[: kinds.index("cure")]) == 5 * seats
