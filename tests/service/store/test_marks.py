import orjson

from events import keys
from service.store.marks import MARKED_ROUNDS, Marks


def add(marks, round, **more):
    return marks.update("ada", "match", round, lambda before: before | more)


def test_a_write_that_comes_between_is_not_lost(real_redis):
    marks = Marks(real_redis)

    def interrupted(before):
        if not before:
            add(marks, 1, theirs="yes")
        return before | {"ours": "no"}

    marks.update("ada", "match", 1, interrupted)
    assert marks.get("ada", "match", 1) == {"theirs": "yes", "ours": "no"}


def test_marks_of_the_earlier_release_are_read_and_kept(real_redis):
    stored = orjson.dumps({"round": 2, "marks": {"a": "old"}, "at": 1.0})
    real_redis.hset(keys.of("notes", "ada"), "match", stored)
    marks = Marks(real_redis)
    assert [marks.get("ada", "match", round) for round in (1, 2)] == [{}, {"a": "old"}]
    add(marks, 3, a="new")
    assert [marks.get("ada", "match", round) for round in (2, 3)] == [{"a": "old"}, {"a": "new"}]


def test_only_the_latest_rounds_keep_their_marks(real_redis):
    marks = Marks(real_redis)
    for round in range(1, MARKED_ROUNDS + 2):
        add(marks, round, a="b")
    assert [marks.get("ada", "match", round) for round in (1, 2)] == [{}, {"a": "b"}]
