"""What the suite must be told about a game. `tests/games/<id>/facts.py` holds it as `FACTS`.

It restates who may know what from the game's rules, on the true table and without redaction, so
that the suite has something other than the code to check the code against.
"""

from abc import ABC, abstractmethod
from importlib import import_module

from events.redaction import SPECTATOR
from games.catalog import GAMES


class Facts(ABC):
    options = ()  # each game is played with its defaults, and then with each of these
    always_face_up = ()  # events with a Secret field that this game only ever tells to everyone

    def box(self, seats, options):
        """Every card that is in the table's piles."""
        return ()

    @abstractmethod
    def of_table(self, viewer, table):
        """All that a viewer may know of a table, which is given with every card up."""

    def of_deal(self, viewer, scene):
        """What a viewer learns from the deal that the table does not show."""
        return

    def of_action(self, viewer, seat, action, before):
        """As much of a seat's action as the viewer may know."""
        return action

    def of_outcome(self, viewer, seat, action, before, scene):
        """What a viewer learns from an action that the table does not show."""
        return

    # For a game that can start from a position.

    def is_position(self, table):
        """Whether a match could start from this table, as it is shown."""
        return False

    def secret_piles(self, table):
        """The lists in a position among which cards can be swapped unseen."""
        return []

    # For a game with bots.

    bot_tables = ()  # (seats, options, position) at which every bot must be able to take over
    bot_twins = ()  # (seats, two positions) that look the same to seat 0, whose turn it is


def own(piles, viewer):
    return None if viewer == SPECTATOR else piles[viewer]


def without(action, *fields):
    return {field: value for field, value in action.items() if field not in fields}


def facts_of(game):
    module = f"tests.games.{game}.facts"
    try:
        return import_module(module).FACTS
    except ModuleNotFoundError as error:
        if module.startswith(error.name):
            error.add_note(f"Write tests/games/{game}/facts.py: see docs/adding-a-game.md, step 3.")
        raise


def each_game(attribute):
    return [(id, *row) for id in GAMES for row in getattr(facts_of(id), attribute)]
