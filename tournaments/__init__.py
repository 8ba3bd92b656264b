"""A tournament: the second aggregate. Like `games/`, it has no clock and no I/O."""
