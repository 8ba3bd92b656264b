import pytest

from games.commands import Plan
from service.api.routes.review import Review
from service.records.review import decisions, progress
from service.store.players import digest
from service.store.reviews import STALLED_SECONDS
from tests.support.api import ok, problem
from tests.support.records import begun, play, played, store
from tests.support.service import Service
from workers.tasks.review import REVIEWING

DUEL = Plan("artichokes", ["bot:easy"] * 2, {"target_score": 2})
TRIO = Plan("herbalism", ["bot:easy"] * 3, {"target_score": 4})


def ask(client, match, round=1):
    return client.get(f"/matches/{match['id']}/rounds/{round}/review")


def reviewed(service, match, round=1):
    while (response := ask(service.api, match, round)).status_code == 202:
        service.perform(service.due(ahead=1))
    return ok(response)


def test_a_review_is_made_by_a_worker_with_progress_and_then_cached(service, api, monkeypatch):
    match = store(service.app, played(0, TRIO))
    whole = reviewed(service, match)
    (key,) = service.app.redis.keys("*review:1*")
    assert service.app.redis.ttl(key) > STALLED_SECONDS
    assert Review().validate(whole) == {}

    service.app.redis.delete(key)
    monkeypatch.setattr(progress, "SLICE", 0)
    done = []
    while (response := ask(api, match)).status_code == 202:
        assert Review().validate(response.json()) == {}
        done.append(response.json()["done"])
        service.perform(service.due(ahead=1))
    assert done == [0, *range(whole["moves"])]
    assert ok(response) == whole
    assert service.due(ahead=3600) == []


def test_an_address_has_one_review_worked_on_at_a_time(service, api):
    match = store(service.app, played(0, TRIO))
    ask(api, match)
    with service.app.shares.take(REVIEWING, digest("127.0.0.1")):
        service.perform(service.due())
        assert ask(api, match).json()["done"] == 0
    assert reviewed(service, match)["ready"]


def test_a_review_goes_on_while_the_match_does(service, ada):
    offline = begun(Plan("artichokes", ["me", "bot:easy"], {"target_score": 2}), creator=ada.id)
    play(offline, until=lambda match: match.round == 2 and 0 in match.questions)
    match = store(service.app, offline)
    ask(ada, match)
    (lease,) = service.due()
    ada.act(match)
    service.perform([lease])
    assert service.due(ahead=1, kind="review")


def test_an_earlier_round_is_reviewed_without_a_word_of_the_later_one(service, api):
    offline = play(begun(TRIO), until=lambda match: match.round == 2)
    match, dealt = store(service.app, offline), offline.match.seq
    assert problem(ask(api, match, 2)) == (403, "round_in_play")
    assert problem(ask(api, match, 3)) == (404, "no_such_round")
    review = reviewed(service, match)
    assert (review["first"], review["last"]) == (1, dealt - 1)

    before_the_tally = play(begun(TRIO), until=lambda match: match.awaits_tally)
    assert reviewed(service, store(service.app, before_the_tally)) == review


def test_a_private_match_has_a_private_review(service, api, ada):
    plan = Plan("herbalism", ["me", "bot:easy", "bot:easy"], {"target_score": 1}, "private")
    match = store(service.app, play(begun(plan, creator=ada.id)))
    assert [ask(who, match).status_code for who in (ada, api)] == [202, 404]


def test_only_new_reviews_count_against_the_rate(real_redis, monkeypatch):
    monkeypatch.setattr(progress, "REVIEWS", progress.REVIEWS._replace(most=1))
    service = Service(real_redis, rate_limits=True)
    match = store(service.app, played(0, TRIO))
    assert [ask(service.api, match, n).status_code for n in (1, 1, 2)] == [202, 202, 429]


def test_the_artichokes_that_a_seat_shed_are_play_luck_and_rivals(service):
    review = reviewed(service, store(service.app, played(1, DUEL)), 2)
    first, *_, last = review["chart"]["artichokes"]
    assert first == {"seq": review["first"], "values": [10, 10]}
    for seat, causes in enumerate(review["chart"]["seats"]):
        assert sum(causes.values()) == pytest.approx(10 - last["values"][seat], abs=1e-3)
    *missed, won = review["chart"]["draws"]
    assert (won["clean"], won["chance"] > 0) == (True, True)
    assert all(draw["chance"] < 1 and not draw["clean"] for draw in missed)
    assert 0 < len(review["decisions"]) <= 2 * decisions.MOST_A_SEAT
