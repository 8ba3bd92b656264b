"""Reports, from the player who makes one to the host who closes it."""

import re

import pytest

from service.social.reporting import REPORTS
from tests.support.api import ok, problem
from tests.support.service import Service
from tests.support.tables import seated


@pytest.fixture
def id(ada, bo):
    return seated([ada, bo])["id"]


@pytest.fixture
def table(id, bo):
    """Its path. Bo has said message 1."""
    ok(bo.post(f"/matches/{id}/chat", {"text": "You are a turnip"}), 201)
    return f"/matches/{id}"


def report(player, path, **body):
    assert player.post(f"{path}/reports", body).status_code == 204


def ids(admin):
    return re.findall(r"^Report (\w+)", admin("reports"), re.MULTILINE)


def test_the_host_sees_what_was_reported_though_it_has_since_changed(admin, id, table, ada, bo):
    report(ada, table, message=1, note=" 很沒禮貌 ")
    ok(bo.request("PATCH", "/me", {"name": "Angel"}))
    admin("erase-message", id, 1)
    assert admin("reports").splitlines()[1:] == [
        f'  player   {bo.id} "Bo", now "Angel"',
        f"  match    {id}",
        '  message  1 "You are a turnip", no longer in the chat',
        f'  by       {ada.id} "Ada"',
        '  note     "很沒禮貌"',
    ]


def test_a_repeat_makes_no_second_report_but_a_new_name_does(admin, table, ada, bo):
    for _ in range(2):
        report(ada, table, seat=1)
        report(ada, f"/players/{bo.id}")
        report(ada, table, message=1)
    assert len(ids(admin)) == 2
    ok(bo.request("PATCH", "/me", {"name": "Worse"}))
    report(ada, table, seat=1)
    assert len(ids(admin)) == 3


def test_reports_are_closed_by_id_or_by_player_and_all_or_none(admin, api, table, ada, bo):
    report(ada, table, seat=1)
    report(ada, table, message=1)
    report(api.player(), table, seat=1)
    first, *rest = ids(admin)
    assert "No open report" in admin("close-report", first, "nothing", status=1)
    admin("close-report", first.upper())
    assert ids(admin) == rest
    assert admin("close-report", bo.id) == "Reports closed: 2.\n"
    assert admin("reports") == "No report is open.\n"
    assert admin("audit", bo.id).count("close-report") == 3


@pytest.mark.parametrize("who", ["ada", "bo"])
def test_a_report_goes_with_either_players_data(service, table, ada, who, request):
    report(ada, table, message=1)
    request.getfixturevalue(who).request("DELETE", "/me")
    assert service.app.reports.all() == []


def test_a_bad_report_is_refused(service, api, table, ada, bo):
    def refusal(player, path, **body):
        return problem(player.post(f"{path}/reports", body))

    for body in ({}, {"seat": 1, "message": 1}, {"seat": 2}, {"seat": 1, "note": "x" * 301}):
        assert refusal(ada, table, **body) == (422, "invalid_request")
    assert refusal(ada, table, message=2) == refusal(ada, "/players/nobody") == (404, "not_found")
    bots = f"/matches/{ada.create('artichokes', ['me', 'bot:easy'])['id']}"
    assert refusal(ada, bots, seat=1) == (404, "not_found")
    assert refusal(bo, table, message=1) == (409, "not_now")
    # Or a spectator could learn how much has been said.
    assert {refusal(api.player(), table, message=n) for n in (1, 2)} == {(403, "not_seated")}
    assert service.app.reports.all() == []


def test_a_spectators_page_has_names_but_no_chat_and_no_ids(service, api, id, table, ada, bo):
    page = service.http.get(f"/m/{id}/report", headers=api.player().headers).text
    assert "Report the name Bo" in page
    assert not any(secret in page for secret in ("turnip", ada.id, bo.id))


def test_reports_are_rate_limited(real_redis):
    api = Service(real_redis, rate_limits=True).api
    ada = api.player()
    for _ in range(REPORTS.most):
        report(ada, f"/players/{api.player().id}")
    assert problem(ada.post(f"/players/{api.player().id}/reports")) == (429, "rate_limited")
