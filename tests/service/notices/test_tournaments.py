from events.outbox import Marker
from tests.support.api import ok
from tests.support.organising import of_bots

KINDS = ["your_turn", "tournament_paused", "tournament_over"]


def enter(service, player, **terms):
    made = of_bots(player, 3, name="@everyone Cup", turn_seconds=3600, **terms)
    ok(player.post(f"{made['path']}/join"))
    with service.working():
        return made | ok(player.post(f"{made['path']}/start"))


def test_a_turn_names_its_tournament_and_an_absentee_is_told_of_the_pause(service, ada, hook, wait):
    hook.subscribe(ada, kinds=KINDS)
    made = enter(service, ada)
    wait(1000)
    assert "Round 1 of the tournament ＠everyone Cup." in hook.posts[0].json["text"]
    other = service.api.player()
    ok(other.post(f"{made['path']}/join", {"invite": made["invite"]}))  # who keeps it going
    wait(3000)
    assert hook.events == ["your_turn", "tournament_paused"]
    assert hook.posts[1].json["match_url"].endswith(f"/t/{made['id']}")


def test_an_entrant_is_told_their_final_place_once(service, ada, hook, wait):
    hook.subscribe(ada, kinds=["tournament_over"])
    made = enter(service, ada, rounds=1)
    ok(ada.post(f"/matches/{made['you']['match']}/resign"))
    wait(10)
    place = {row["entrant"]: row["place"] for row in ok(ada.get(made["path"]))["standings"]}[ada.id]
    service.run(Marker(made["id"], "tournament"))
    wait(10)
    (told,) = hook.posts
    assert f"Cup: {place} of 4." in told.json["text"]
    assert told.json["tournament"]["place"] == place
