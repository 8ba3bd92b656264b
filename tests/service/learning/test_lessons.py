import pytest

from bots.catalog import KITS
from service.records.verifying import verify_log
from tests.support.api import ok, problem
from tests.support.solvers import herbalism

LESSONS = {game: kit.lesson for game, kit in KITS.items() if kit.lesson}


def own_moves(game):
    return [step["action"] for step in LESSONS[game].script["moves"] if step["seat"] == 0]


def follow(service, player, game, moves):
    match = ok(player.post(f"/lessons/{game}"), 201)
    for action in moves:
        player.act(match, action)
        service.work()
    return match


@pytest.mark.parametrize("game", LESSONS)
def test_bots_and_dice_keep_to_the_script_and_the_learner_wins(service, ada, game):
    match = follow(service, ada, game, own_moves(game))
    played = [entry["action"] for entry in ada.log(match, **{"as": "all"}) if entry["action"]]
    assert played == [step["action"] for step in LESSONS[game].script["moves"]]
    view = ada.view(match)
    assert (view["winners"], view["rated"], view["origin"]) == ([0], False, {"kind": "lesson"})
    ok(ada.post("/imports", ok(ada.get(f"/matches/{match['id']}/export"))), 201)


def test_the_cure_can_be_deduced_when_it_is_asked_for_and_not_before_the_second_test(service, ada):
    match = follow(service, ada, "herbalism", own_moves("herbalism")[:-1])
    _, _, _, before, *_, after = herbalism.pairs_after_each_clue(ada.log(match), 0).values()
    assert (before, after) == ({"green-blue", "same"}, {"green-blue"})
    assert problem(ada.get(f"/matches/{match['id']}/notebook")) == (403, "notebook_off")


def test_the_figures_that_the_artichokes_lesson_quotes_are_on_the_table(service, ada):
    def owned(moves):
        match = follow(service, ada, "artichokes", own_moves("artichokes")[:moves])
        table = service.app.matches.load(match["id"]).match.table
        piles = zip(table.hands, table.decks, table.discards, strict=True)
        return [(len(cards := [*a, *b, *c]), cards.count("artichoke")) for a, b, c in piles]

    assert (owned(0)[0], owned(3)[1], owned(8)[0]) == ((11, 6), (18, 9), (5, 1))


def test_after_another_move_the_lesson_is_an_ordinary_match(service, ada):
    match = follow(service, ada, "artichokes", [{"type": "harvest", "card": "leek"}])
    ok(ada.post(f"/matches/{match['id']}/resign"))
    service.work()
    assert ada.view(match)["status"] in ("finished", "abandoned")
    verify_log(service.app.log.read(match["id"]))


def test_nobody_is_sent_notices_about_a_lesson(service, ada):
    ok(ada.post("/lessons/herbalism"), 201)
    assert service.due(ahead=10**6, kind="notice") == []


def test_an_unknown_game_has_no_lesson(ada):
    assert problem(ada.post("/lessons/chess")) == (404, "not_found")
    ok(ada.post("/lessons/Herbalism"), 201)
