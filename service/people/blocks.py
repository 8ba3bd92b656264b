"""Keeping apart two players of whom one has blocked the other."""

from collections.abc import Iterable

from service.store.potager import Potager


def kept_apart(app: Potager, player: str, others: Iterable[str | None]) -> bool:
    """Whether a block, in either direction, stands between the player and any of the others."""
    return app.blocks.between(player, [other for other in others if other])


def can_share_a_table(app: Potager, players: Iterable[str | None]) -> bool:
    people = [player for player in players if player]
    return not any(kept_apart(app, each, people[:index]) for index, each in enumerate(people))
