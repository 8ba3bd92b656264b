import re

import pytest

from bots.kit import LEVELS
from service.api.session import COOKIE
from service.previews.wording import _animal
from service.validation.language import LANGUAGES, translate
from tests.support.api import ok, problem
from tests.support.organising import announce
from tests.support.tables import END_TURN, one_move_from_winning, seated

DISGUISES = [
    "hARD   BOT",
    "hardbot",
    "Hard-bot 2",
    "Bot (hard)",
    "Hard b0t",
    "Hàrd bot.",
    "\uff28\uff41\uff52\uff44\u3000\uff42\uff4f\uff54",  # full width
    "Ha\u200brd\u3164b\u00adot\ufe0f",  # characters that draw nothing
    "\u041d\u0430rd b\u043et",  # Cyrillic
    "\u029c\u1d00\u0280\u1d05 \u0299\u1d0f\u1d1b",  # small capitals
    "困 難 電 腦",
    "困难电脑",
    "[AI] Ada",
    "[ a\u200bl ]Ada",
    "\uff3b\uff21\uff29\uff3d Ada",
    "【AI】Ada",
]


def our_own_words(language):
    titles = [translate(f"{level.title()} bot", language) for level in LEVELS]
    bots = [translate("%(animal)s (bot)", language, animal=_animal(n, language)) for n in range(4)]
    program = translate("%(name)s (program)", language, name="Ada")
    return [*titles, *bots, program, translate("a bot", language)]


def test_a_person_cannot_take_the_name_of_a_bot_or_the_mark_of_a_program(api, ada):
    for name in [*DISGUISES, *(word for each in LANGUAGES for word in our_own_words(each))]:
        body = {"name": name}
        for answer in (api.post("/players", body), ada.request("PATCH", "/me", body)):
            assert answer.status_code == 422, name
            assert (problem(answer)[1], answer.json()["field"]) == ("invalid_request", "name")
    assert ok(ada.get("/me"))["name"] == "Ada"


def test_other_names_stay_as_they_are_typed(api):
    for name in ("Bot", "bot 2", "My bot", "hard", "Abbot", "Al", "Ai", "Wren", "電腦老師", "🙂"):
        assert ok(api.player(name).get("/me"))["name"] == name


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("Hard bot", "[Player] Hard bot"),
        ("困難電腦", "[玩家] 困難電腦"),
        ("[AI] " + "a" * 59, "[Player] [AI] " + "a" * 50),
    ],
)
def test_a_name_from_before_is_marked_and_so_is_one_in_a_record(service, ada, bo, stored, shown):
    service.app.players.rename(ada.id, stored)
    match = seated([ada, bo], position=one_move_from_winning())
    ada.act(match, END_TURN)
    service.work()
    assert bo.view(match)["players"][0]["name"] == shown
    record = ok(bo.get(f"/matches/{match['id']}/export"))
    record["players"][1]["name"] = stored
    with service.working():
        imported = ok(bo.post("/imports", record), 201)
    assert [each["name"] for each in imported["players"]] == [shown, shown]


def test_a_program_named_like_one_of_our_bots_comes_in_and_is_marked(api):
    assert ok(api.player("HardBot", program=True).get("/me"))["name"] == "[Player] HardBot"


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        (("Ada", "Bo", "Ada"), [1, None, 3]),
        (("Ada", "a d\u200b\u0430", "#1 Ada"), [1, 2, 3]),
        (("Player 1", "Player 2", "Fox"), [None, None, 3]),
        (("狐狸", "You", "匿名玩家"), [1, 2, 3]),
        (("🙂", "🙃", "🙂"), [1, None, 3]),
    ],
)
def test_a_seat_is_numbered_if_its_name_does_not_say_who_it_is(api, names, numbers):
    shown = api.view(seated([api.player(name) for name in names]))["players"]
    assert [each.get("number") for each in shown] == numbers
    assert tuple(each["name"] for each in shown) == names


def test_namesakes_are_numbered_in_a_links_title_and_where_one_can_be_blocked(service, api, bo):
    match = seated([api.player("Ada"), bo, api.player("Ada")])
    assert "Watch #1 Ada, Bo, and #3 Ada play" in service.http.get(f"/m/{match['id']}").text
    as_bo = {"Cookie": f"{COOKIE}={bo.token}"}
    people = service.http.get(f"/m/{match['id']}/players", headers=as_bo).text
    assert re.findall("<bdi>(.*?)</bdi>", people) == ["#1\u00a0Ada", "#3\u00a0Ada"]


def test_namesakes_in_a_tournament_are_numbered_in_the_order_that_they_came(api, ada, bo):
    id, twin = announce(ada, visibility="public")["id"], api.player("ADA")
    for player in (ada, bo, twin):
        rows = ok(player.post(f"/tournaments/{id}/join", {}))["standings"]
    numbers = {row["entrant"]: row.get("number") for row in rows}
    assert numbers == {ada.id: 1, bo.id: None, twin.id: 3}
