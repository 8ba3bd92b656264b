"""Entries for tests of the store, which never looks inside them."""

from events.entry import Entry, iso


def entry(seq, note=""):
    events = [{"type": "noted", "note": note}]
    return Entry.new(
        seq=seq, at=iso(seq), base=1, seat=None, asked=None, action=None, events=events
    )


def fill(log, match, count, work=()):
    entries = [entry(seq) for seq in range(1, count + 1)]
    for last, each in zip([None, *entries], entries, strict=False):
        assert log.append(match, last, [each], dict(work))
    return entries
