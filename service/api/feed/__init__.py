"""The live feed: Server-Sent Events, one message an entry.

`stream` sends a new reader what has happened so far. Its socket then becomes a `watcher` in the
match's `broadcast`, which the process's one `hub` tells of each entry that its `listener` hears.
A seat may also ask for `topics`, which are not in the log: the `topic_sender` keeps it up to date
on those.

A player's own feed is an `inbox`. `inbox_stream` opens it, and the hub's `inbox_sender` tells it
whenever one of their matches wants something of them.
"""
