"""Following each physical card through a round, to find other rounds that looked the same."""

from random import Random
from typing import NamedTuple

from games.artichokes.table import ARTICHOKE, BEET, BROCCOLI, GARDEN_DECK
from games.contract import UNDO, Json, Seat
from games.piles import Card, Place, hand

TRIES = 2000  # only a contrived position needs more than a few

Piece = int  # one physical card


class Group(NamedTuple):
    """Some pieces at one moment."""

    when: int
    pieces: list[Piece]


class Faces(dict[int, list[Card]]):
    """Every piece's face, from each moment at which some of them changed."""

    def of(self, group: Group) -> list[Card]:
        faces = self[max(when for when in self if when <= group.when)]
        return [faces[piece] for piece in group.pieces]


class Trail:
    """Notes where one seat lost track of each card.

    Cards that were mixed out of the seat's sight, and have not shown since, can swap faces:
    the round would have looked just the same to it.
    """

    def __init__(self) -> None:
        self.faces: list[Card] = []
        self.piles: dict[Place, list[Piece]] = {}
        self._now = 0
        self._last_seen: dict[Piece, int] = {}
        self._mixes: dict[int, list[Piece]] = {}
        # Hands that are known to have held at least so many artichokes.
        self._proofs: dict[int, tuple[list[Piece], int]] = {}
        self._turn: Seat | None = None
        self._hidden: list[Place] = []  # the piles that were dealt out of the seat's sight

        # The pieces on which the round's course rested. Moves count from 1, and the deal is 0.
        self.dealt: dict[Place, Group] = {}
        self.shuffles: dict[int, list[Group]] = {}
        self.beets: dict[int, list[tuple[Group, Card]]] = {}  # each hand, and the card it showed
        self._passes: dict[int, Group] = {}
        self._passing: dict[Place, tuple[int, list[Card]]] = {}  # chosen, and yet to move
        self._move_number = 0

    def read(self, entry: Json, as_seen: Json) -> None:
        action = entry["action"]
        self._move_number += action is not None
        if action and action["type"] == UNDO:
            self._put_back(entry["events"])
            return
        if action and action["type"] == "play" and action["card"] == BEET:
            self._note_beet(entry["events"])
        self._follow(entry["events"], as_seen["events"])

    def passes(self) -> dict[int, Group]:
        """The pieces that each `pass_cards` chose."""
        waiting = {
            number: Group(self._now, self._take(list(self.piles[place]), cards))
            for place, (number, cards) in self._passing.items()
        }
        return self._passes | waiting

    def _note_beet(self, events: list[Json]) -> None:
        _, *shown, _ = (event for event in events if event["type"] == "moved")
        hands = [list(self.piles[event["source"]]) for event in shown]
        self._take(hands[0], [BEET])
        self.beets[self._move_number] = [
            (Group(self._now, held), event["cards"][0])
            for held, event in zip(hands, shown, strict=True)
        ]

    def _follow(self, events: list[Json], as_seen: list[Json]) -> None:
        # An eggplant's passes are chosen before any of them arrives.
        before = {place: list(pile) for place, pile in self.piles.items()}
        for event, seen in zip(events, as_seen, strict=True):
            self._now += 1
            match event["type"]:
                case "laid":
                    pieces = range(len(self.faces), len(self.faces) + event["count"])
                    self.faces += event["cards"]
                    self.piles[event["place"]] = list(pieces)
                    self.dealt[event["place"]] = Group(0, list(pieces))
                    self._hidden += [] if "cards" in seen else [event["place"]]
                case "round_ended":  # what follows only turns every card up
                    self._last_seen = dict.fromkeys(range(len(self.faces)), self._now)
                    return
                case "shuffled":
                    order = self._take(self.piles[event["place"]], event["cards"])
                    self.piles[event["place"]] = list(order)
                    self._shuffle(order)
                case "buried":
                    pile, under = self.piles[event["place"]], event["under"]
                    order = self._take(pile[:under], event["cards"][-under:])
                    pile[:] = pile[under:] + order
                    self._shuffle(order)
                case "pass_chosen":
                    self._passing[hand(event["seat"])] = self._move_number, event["cards"]
                case "moved":
                    self._move(event, "cards" in seen, before)
                case "played" if event["card"] == BROCCOLI:
                    self._prove(event["seat"], 3)
                case "turn_began":
                    if self._turn is not None:
                        self._prove(self._turn, 1)  # or it would have won
                    self._turn = event["seat"]

    def _shuffle(self, order: list[Piece]) -> None:
        self._mixes[self._now] = order
        self.shuffles.setdefault(self._move_number, []).append(Group(self._now, order))

    def _put_back(self, events: list[Json]) -> None:
        """An undo returns the very cards that were moved. Its other events prove nothing."""
        for event in events:
            for card in event["cards"] if event["type"] == "moved" else ():
                source = self.piles[event["source"]]
                alike = (piece for piece in source if self.faces[piece] == card)
                piece = max(alike, key=lambda piece: self._last_seen.get(piece, 0))
                source.remove(piece)
                self.piles[event["target"]].insert(0, piece)

    def _move(self, event: Json, seen: bool, before: dict[Place, list[Piece]]) -> None:
        source, target = event["source"], event["target"]
        pieces = self._take(self.piles[source], event["cards"])
        pile = self.piles.setdefault(target, [])
        if source in self._passing:
            self._passes[self._passing.pop(source)[0]] = Group(self._now, pieces)
        place = len(pile) if target.startswith("hand") else 0
        pile[place:place] = pieces
        if seen:
            self._last_seen |= dict.fromkeys(pieces, self._now)
        elif source.startswith("hand"):
            self._mixes[self._now] = [p for p in self.piles[source] if p in before[source]] + pieces

    def _take(self, pile: list[Piece], cards: list[Card]) -> list[Piece]:
        return [pile.pop([self.faces[piece] for piece in pile].index(card)) for card in cards]

    def _prove(self, seat: Seat, artichokes: int) -> None:
        self._proofs[self._now] = list(self.piles[hand(seat)]), artichokes

    def other_faces(self, random: Random) -> Faces | None:
        """Every card's face in another round that would have looked the same to the seat."""

        def lost(pieces: list[Piece], now: int) -> list[Piece]:
            return [piece for piece in pieces if self._last_seen.get(piece, 0) <= now]

        def mix(pieces: list[Piece]) -> None:
            shuffled = random.sample([faces[piece] for piece in pieces], len(pieces))
            for piece, face in zip(pieces, shuffled, strict=True):
                faces[piece] = face

        def holds(now: int) -> bool:
            if now in mixes:
                mix(mixes[now])
                through_time[now] = list(faces)
            held, least = self._proofs.get(now, ([], 0))
            return [faces[piece] for piece in held].count(ARTICHOKE) >= least

        mixes = {now: some for now, pile in self._mixes.items() if (some := lost(pile, now))}
        in_doubt = [now for now, (held, _) in self._proofs.items() if lost(held, now)]
        garden = lost(self.dealt[GARDEN_DECK].pieces, 0)
        hidden = [piece for place in self._hidden for piece in self.dealt[place].pieces]
        owned = [piece for piece in lost(hidden, 0) if piece not in garden]
        for _ in range(TRIES):
            faces = list(self.faces)
            # At the start, any hidden card could be any other, but the garden holds no artichoke.
            mix(owned)
            mix([piece for piece in owned + garden if faces[piece] != ARTICHOKE])
            through_time = Faces({0: list(faces)})
            if all(map(holds, sorted([*mixes, *in_doubt]))):
                return through_time
        return None
