"""The task queues. Each has its own worker, so a slow bot or mail server cannot hold up a tally."""

QUICK, BOTS, SLOW, NOTICES = QUEUES = ("quick", "bots", "slow", "notices")
