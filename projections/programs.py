"""Which players are programs.

A program's id says so. The logs hold ids, so they alone tell who was a program: a view needs no
look-up, and the ratings come out the same after a program has been deleted.
"""

import secrets

PREFIX = "p"  # a person's id is hexadecimal, so it never starts with this


def new_player_id(*, program: bool) -> str:
    return (PREFIX if program else "") + secrets.token_hex(8)


def is_program(player: str | None) -> bool:
    return player is not None and player.startswith(PREFIX)
