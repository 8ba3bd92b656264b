"""Pruning players who never sat down, and old imports."""

from time import time

import pytest

from service.ops.admin import pruning
from service.ops.admin.auditing import Actor
from tests.support.api import ok
from tests.support.endings import rated
from tests.support.organising import announce


@pytest.fixture
def in_a_month(monkeypatch):
    return lambda: monkeypatch.setattr(pruning, "time", lambda: time() + 31 * 86400)


@pytest.fixture
def imported(service, ada, bo):
    """Just now, from the record of a match that was played years ago."""
    record = ok(ada.get(f"/matches/{rated(service, ada, bo)['id']}/export"))
    for entry in record["entries"]:
        entry["at"] = "2020" + entry["at"][4:]
    with service.working():
        return ok(ada.post("/imports", record), 201)


def stored(redis):
    return {key: redis.dump(key) for key in redis.scan_iter()}


def test_only_old_players_with_no_part_in_anything_are_pruned(
    admin, service, api, imported, in_a_month
):
    idle, left, watcher, organiser, banned = (api.player(name) for name in "ILWOB")
    table = watcher.create("artichokes", ["open", "open"])
    left.join(table)
    ok(left.post(f"/matches/{table['id']}/leave"))
    announce(organiser)
    admin("ban", banned.id)
    service.app.directory.drop()
    assert admin("prune-players", "--yes") == "There is no player to prune.\n"

    in_a_month()
    before, everyone = stored(service.app.redis), set(service.app.register.all())
    said = admin("prune-players")
    assert idle.id in said
    assert "would be deleted: 1" in said
    assert stored(service.app.redis) == before

    assert "deleted: 1" in admin("prune-players", "--yes")
    assert [each.id for each in everyone - set(service.app.register.all())] == [idle.id]
    assert not service.app.redis.keys(f"*{idle.id}*")
    assert [each["name"] for each in api.view(imported)["players"]] == ["Ada", "Bo"]
    assert "prune-player" in admin("audit", idle.id)


def test_one_who_sits_down_during_the_pruning_is_spared(service, ada):
    (chosen,) = pruning.idle_players(service.app, 0)
    ada.create("artichokes", ["me", "open"])
    assert not pruning.prune_player(service.app, Actor("hana"), chosen)
    ok(ada.get("/me"))


def test_old_imports_are_pruned_with_their_names(
    admin, run, service, ada, bo, imported, in_a_month
):
    run("rebuild")
    assert admin("prune-imports", "--yes") == "There is no import to prune.\n"

    in_a_month()
    before = stored(service.app.redis)
    assert imported["id"] in admin("prune-imports")
    assert stored(service.app.redis) == before

    assert "deleted: 1" in admin("prune-imports", "--yes")
    assert ada.get(f"/matches/{imported['id']}").status_code == 404
    assert {each.id for each in service.app.register.all()} == {ada.id, bo.id}
    assert len(ok(ada.get("/me/matches"))["matches"]) == 1


def test_an_earlier_releases_import_is_as_old_as_its_match(admin, service, imported):
    service.app.import_times.drop(imported["id"])
    assert imported["id"] in admin("prune-imports")
