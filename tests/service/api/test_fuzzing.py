"""Schemathesis against the OpenAPI document: whatever is sent, the answer is not a 500."""

import fakeredis
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.service import Service
from tests.support.tables import END_TURN, one_move_from_winning, seated

pytestmark = pytest.mark.slow

EXAMPLES = 20

# Only to list the operations: each test has a service of its own.
SCHEMA = schemathesis.openapi.from_wsgi(
    "/api/v1/openapi.json", Service(fakeredis.FakeRedis(protocol=2)).flask
)
OPERATIONS = [each.ok() for each in SCHEMA.get_all_operations()]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_no_request_is_a_server_error(service, api, ada, bo, operation, monkeypatch):
    def no_such_host(*_, **__):
        raise OSError("Made-up webhooks are not looked up.")

    monkeypatch.setattr("service.notices.outbound.getaddrinfo", no_such_host)
    finished = seated([ada, bo], position=one_move_from_winning())
    ada.act(finished, END_TURN)
    service.work()
    playing = ada.create("herbalism", ["me", "bot:easy", "bot:easy"])
    waiting = ada.create("artichokes", ["me", "open", "open"])
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(
        max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
    )
    @given(cases, st.sampled_from([playing, finished, waiting, None]))
    def check(case, match):
        if match and operation.path.startswith("/api/v1/matches/"):
            case.path_parameters["id"] = match["id"]
        assert case.call(app=service.flask, headers=ada.headers).status_code < 500

    with service.working():
        check()
