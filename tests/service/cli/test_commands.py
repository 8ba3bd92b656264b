"""backup, restore, rebuild and check."""

import gzip
import time
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from events import keys
from projections.directory import INDEX, ROWS
from service.cli import potager
from service.ops import backup, batches, rebuilding
from service.settings import Settings
from service.store.connection import connect
from tests.support.service import Service


def run(*arguments, status=0):
    result = CliRunner().invoke(potager, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def contents(redis, pattern="potager:*"):
    return {
        key: (backup.KINDS[redis.type(key).decode()].read(redis, key), redis.pexpiretime(key))
        for key in redis.scan_iter(pattern)
        if not key.endswith((b":version", b":outbox", b":format"))
    }


@pytest.fixture(scope="module")
def played():
    return {}


@pytest.fixture
def matches(service, ada, bo, played):
    """One that is rated and packed, and one in play. Played once, then copied for each test."""
    redis = service.app.redis
    if not played:
        played["matches"], played["token"] = play(service, ada, bo), ada.token
        played["keys"] = {key: redis.dump(key) for key in redis.scan_iter()}
    redis.flushall()
    for key, value in played["keys"].items():
        redis.restore(key, 0, value)
    ada.token = played["token"]
    return played["matches"]


def play(service, ada, bo):
    rated = ada.create("artichokes", ["me", "open"], visibility="public")
    bo.join(rated)
    ada.post(f"/matches/{rated['id']}/resign")
    service.work()
    while (view := bo.view(rated))["status"] == "playing":
        bo.act(rated, view["prompt"]["actions"][0])
        service.work()
    playing = ada.create("herbalism", ["me", "bot:easy", "bot:easy"], visibility="public")
    service.work(ahead=700)
    assert service.app.redis.exists(keys.packed(rated["id"]))
    return rated, playing


@pytest.fixture
def file(service, matches, redis_url, tmp_path):
    redis = service.app.redis
    redis.set(keys.shared("bytes"), bytes(range(256)), ex=1000)
    redis.rpush(keys.shared("list"), "陳", "", "b")
    redis.sadd(keys.shared("set"), "a", "b")
    redis.zadd(keys.shared("zset"), {"a": 0.1, "b": float("inf")})
    run("backup", tmp_path / "backup", "--redis-url", redis_url)
    return tmp_path / "backup"


@pytest.mark.parametrize("kind", ["single", "cluster"])
def test_a_restored_store_is_the_same_and_play_goes_on(service, ada, matches, file, stores, kind):
    assert file.stat().st_mode & 0o077 == 0
    run("restore", file, "--redis-url", url := getattr(stores, kind)())
    with connect(Settings(redis_url=url)) as redis:
        assert contents(redis) == contents(service.app.redis)
        ada.http = Service(redis).http
        assert ada.act(matches[1])["seq"] == service.app.log.last(matches[1]["id"]).seq + 1


def test_a_private_store_is_started_for_the_command(file, tmp_path):
    data = tmp_path / "new"
    assert "There is no store in" in run("check", "--data", data, status=1)
    assert not data.exists()
    run("restore", file, "--data", data)
    assert run("check", "--data", data) == "Matches checked: 2. Faults: 0.\n"


def test_a_backup_taken_during_play_has_all_that_it_refers_to(
    service, ada, matches, tmp_path, monkeypatch
):
    monkeypatch.setattr(backup, "BATCH", 1)
    redis, made = service.app.redis, []

    def play_on():
        if len(made) < 40:
            made.append(service.api.player().create("artichokes", ["me", "bot:easy"]))

    with (tmp_path / "backup").open("wb") as file:
        backup.save(redis, file, play_on)
    redis.flushall()
    backup.restore(redis, tmp_path / "backup")
    assert rebuilding.rebuild(service.app) == []
    ids = set(service.app.log.matches())
    assert ids > {match["id"] for match in matches}
    for id in ids:
        creator = service.app.matches.at(id, None).match.creator
        assert creator in service.app.players.names([creator])


def test_restore_never_overwrites(service, file, redis_url):
    before = contents(service.app.redis)
    assert "Restore into an empty one" in run("restore", file, "--redis-url", redis_url, status=1)
    assert contents(service.app.redis) == before


def test_restore_refuses_a_store_that_is_being_served(service, file, redis_url):
    service.app.redis.flushall()
    service.app.redis.set(backup.ALIVE, time.time() + 60)
    assert "Stop it first" in run("restore", file, "--redis-url", redis_url, status=1)


def test_a_bad_backup_changes_nothing(service, file, redis_url):
    whole = file.read_bytes()
    header, rest = gzip.decompress(whole).split(b"\n", 1)
    service.app.redis.flushall()
    for data, reason in [
        (whole[:-9], "damaged"),
        (whole[:500] + bytes(9) + whole[509:], "damaged"),
        (b"", "damaged"),
        (b"plain text", "not a backup"),
        (gzip.compress(header + b'\n["other", "string", -1, "x"]'), "not a backup"),
        (gzip.compress(b'{"potager_backup": 2}\n' + rest), "format 2"),
    ]:
        file.write_bytes(data)
        assert reason in run("restore", file, "--redis-url", redis_url, status=1)
        assert contents(service.app.redis) == {}


def lines_of(file):
    return gzip.decompress(file.read_bytes()).splitlines(keepends=True)


def as_first_released(file):
    """Its lines, which had no end, and the whole file as that release wrote it."""
    lines = [b'{"potager_backup":1,"at":"2026-03-01T12:00:00.000Z"}\n', *lines_of(file)[1:-1]]
    with gzip.open(draft := file.with_name(".backup.x1y2z3"), "wb", compresslevel=6) as written:
        written.writelines(lines)
    return lines, draft.read_bytes()


def test_a_backup_that_lacks_any_line_is_refused_and_makes_no_store(file, tmp_path):
    lines = lines_of(file)
    cut = [lines[:count] for count in range(1, len(lines))]
    for kept in (*cut, [lines[0], *lines[2:]], [*lines, lines[1]]):
        file.write_bytes(gzip.compress(b"".join(kept)))
        assert "cut short or changed" in run("restore", file, "--data", tmp_path / "new", status=1)
    assert not (tmp_path / "new").exists()


def test_what_is_left_of_a_backup_can_be_asked_for(service, file, redis_url):
    before = contents(service.app.redis)
    file.write_bytes(b"".join(lines_of(file)[:-2]))
    service.app.redis.flushall()
    run("restore", file, "--incomplete", "--redis-url", redis_url)
    assert len(before.keys() - contents(service.app.redis).keys()) == 1


def test_a_backup_of_the_first_release_restores_unless_it_shows_a_cut(service, file, redis_url):
    before, (lines, written) = contents(service.app.redis), as_first_released(file)
    for data, is_in_doubt in ((written, False), (gzip.compress(b"".join(lines)), True)):
        file.write_bytes(data)
        service.app.redis.flushall()
        assert ("Warning" in run("restore", file, "--redis-url", redis_url)) == is_in_doubt
        assert contents(service.app.redis) == before
    for count in range(1, len(lines)):
        file.write_bytes(gzip.compress(b"".join(lines[:count])))
        assert "cut short" in run("restore", file, "--redis-url", redis_url, status=1)


def test_a_backup_restores_after_it_was_unpacked_and_saved_on_windows(service, file, redis_url):
    before = contents(service.app.redis)
    text = b"".join(lines_of(file)).decode().replace("\n", "\r\n") + "\r\n"
    file.write_bytes(text.encode("utf-8-sig"))
    service.app.redis.flushall()
    assert "Warning" not in run("restore", file, "--redis-url", redis_url)
    assert contents(service.app.redis) == before


def test_a_half_restored_store_is_not_served_until_restored_again(service, file, redis_url):
    service.app.redis.flushall()
    backup.restore(service.app.redis, file)
    assert "did not finish" in run("worker", "--redis-url", redis_url, status=1)
    run("restore", file, "--redis-url", redis_url)
    assert run("check", "--redis-url", redis_url) == "Matches checked: 2. Faults: 0.\n"
    assert not service.app.redis.exists(backup.RESTORING)


def test_a_backup_that_fails_leaves_the_last_one(file, redis_url, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    before = file.read_bytes()
    monkeypatch.setattr(backup, "save", fail)
    assert "No space left" in run("backup", file, "--redis-url", redis_url, status=1)
    assert [each.read_bytes() for each in file.parent.iterdir()] == [before]


def test_rebuild_mends_rows_that_are_missing_ahead_or_stray(service, matches, redis_url):
    redis, (rated, playing) = service.app.redis, (match["id"] for match in matches)
    before = contents(redis)
    redis.hdel(ROWS, rated, f"{rated}:in")
    redis.hset(ROWS, mapping={playing: "[]", f"{playing}:in": "999 ", "gone": "[]"})
    redis.zadd(INDEX, {"public//|2020|gone": 0, f"public//|2020|{playing}": 0})
    for key in redis.scan_iter("*:ratings:*"):
        redis.delete(key)
    run("rebuild", "--redis-url", redis_url)
    assert contents(redis) == before


def test_rebuild_never_empties_a_list_that_is_being_read(service, api, matches):
    listed = []

    @contextmanager
    def progress(total):
        read()
        yield read

    def read(done=0):
        listed.append(len(api.get("/matches").json()["matches"]))

    rebuilding.rebuild(service.app, progress)
    assert listed == [2, 2]


def test_several_processes_do_what_one_does(service, matches, redis_url, tmp_path, monkeypatch):
    redis = service.app.redis
    before = contents(redis)
    run("export", "--output", tmp_path / "alone", "--redis-url", redis_url)
    monkeypatch.setattr(batches, "FEW", 0)
    monkeypatch.setattr(batches, "PROCESSES", 2)
    redis.delete(ROWS, INDEX, *redis.keys("*:ratings:*"))
    run("rebuild", "--redis-url", redis_url)
    assert contents(redis) == before
    run("export", "--output", tmp_path / "spread", "--redis-url", redis_url)
    assert (tmp_path / "spread").read_bytes() == (tmp_path / "alone").read_bytes() != b""


def test_rebuild_restarts_a_match_whose_marker_was_lost(service, ada, redis_url):
    match = ada.create("artichokes", ["bot:easy", "bot:easy"])
    service.app.redis.delete(keys.outbox(keys.shard(match["id"])))
    run("rebuild", "--redis-url", redis_url)
    service.work(ahead=2)
    assert ada.view(match)["status"] == "finished"


def test_check_names_each_damaged_log(service, ada, matches, redis_url):
    redis, (rated, playing) = service.app.redis, (match["id"] for match in matches)
    seq = ada.act(matches[1])["seq"]
    last = service.app.log.last(playing).raw
    redis.xadd(
        keys.log(playing),
        {"entry": last.replace(b'"seq":%d' % seq, b'"seq":%d' % (seq + 1))},
        f"{seq + 1}-0",
    )
    redis.set(keys.packed(rated), "not a log")
    output = run("check", "--redis-url", redis_url, status=1)
    assert f"Match {playing}: Entry {seq + 1} is at fault." in output
    assert f"Match {rated}: Its log cannot be read" in output
    assert rated in run("rebuild", "--redis-url", redis_url, status=1)


@pytest.mark.parametrize("part", ["web", "worker", "dispatcher"])
def test_a_part_alone_needs_a_store(part):
    assert "--redis-url" in run(part, status=1)
