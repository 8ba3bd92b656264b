import pytest

from games.commands import Plan
from tests.service.previews.reading import tags
from tests.support.api import ok
from tests.support.endings import resigned
from tests.support.records import begun, play, record_of
from tests.support.tables import END_TURN, A, garden, one_move_from_winning, seated

GAME = "Abandon All Artichokes"


def words(service, match, query="", **headers):
    found = tags(service.http, match, query, **headers)
    return found["og:title"], found["og:description"]


def test_the_words_follow_a_match_from_its_invite_to_its_end(service, ada, bo):
    plan = {"position": one_move_from_winning(), "options": {"target_score": 1}}
    match = ada.create("artichokes", ["me", "open"], **plan)
    invite = f"Come and play {GAME} with Ada", "1 seat is free. No account needed."
    assert words(service, match) == invite
    bo.join(match)
    scores = "Round 1: Ada 0 · Bo 0"
    assert words(service, match) == (f"Watch Ada and Bo play {GAME}", scores)
    ada.act(match, END_TURN)
    service.work()
    assert words(service, match) == (f"Ada won at {GAME}", "Final score: Ada 1 · Bo 0")
    assert words(service, match, "?at=2") == (f"A moment in {GAME} with Ada and Bo", scores)
    assert words(service, match, "?at=1")[1] == "No cards have been dealt."


def test_the_words_are_in_the_readers_language(service, ada):
    match = ada.create("herbalism", ["me", "bot:easy", "open", "open"])
    chinese = "來跟Ada和狐狸（電腦）一起玩《本草》吧", "還有 2 個空位，不用註冊就能玩。"
    assert words(service, match, **{"Accept-Language": "zh-TW"}) == chinese


def test_nobody_wins_a_draw_or_a_cancelled_table(service, ada, bo):
    position = garden([[A], []], decks=[[A], ["leek"]], garden=[], garden_deck=[])
    drawn = seated([ada, bo], position=position, options={"target_score": 1})
    ada.act(drawn, END_TURN)
    resigned(service, drawn, [ada, bo])
    assert words(service, drawn)[0] == f"A draw at {GAME}"
    cancelled = ada.create("artichokes", ["open", "open"])
    assert words(service, cancelled)[0] == f"Come and play {GAME}"
    ok(ada.post(f"/matches/{cancelled['id']}/cancel"))
    assert words(service, cancelled)[0] == f"An abandoned match of {GAME}"


def test_a_bad_moment_is_the_match_as_it_stands(service, ada, bo):
    match = seated([ada, bo])
    for at in ("", "x", "0", "-1", "99", "1.5", "%00", "9" * 5000):
        assert tags(service.http, match, f"?at={at}") == tags(service.http, match)


@pytest.mark.parametrize("name", ['"><script>alert(1)</script>', "{0} %(game)s {{ 7 }} &amp; <b>"])
def test_a_name_stays_text(service, api, bo, name):
    match = seated([api.player(name), bo])
    title, description = words(service, match)
    assert (title, description) == (f"Watch {name} and Bo play {GAME}", f"Round 1: {name} 0 · Bo 0")
    assert name not in service.http.get(f"/m/{match['id']}").text


def test_an_imported_records_names_are_left_out(service, ada):
    offline = play(begun(Plan("artichokes", ["me", "bot:easy"], {"target_score": 1}), 1, "someone"))
    match = ok(ada.post("/imports", record_of(offline, ["Famous", None])), 201)
    assert ada.view(match)["players"][0]["name"] == "Famous"
    title, description = words(service, match)
    assert title == f"A record of {GAME}"
    assert description.startswith("Final score: Rabbit ")
    assert "Famous" not in str(tags(service.http, match, "?at=2"))
