"""A guided first game: a match whose bots and dice keep to a script."""

from dataclasses import replace

from games.match import LESSON
from projections.history import History
from service.learning.kits import kit_of
from service.play import seating
from service.store.potager import Potager
from service.validation.problems import not_offered


def start(app: Potager, game: str, player: str) -> History:
    if not (lesson := kit_of(game).lesson):
        raise not_offered("This game has no lesson.")
    return seating.create(app, player, replace(lesson, origin={"kind": LESSON}))
