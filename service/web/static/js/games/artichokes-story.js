// A move of Abandon All Artichokes in plain words.
import { tallied } from "../table/pieces.js";
import { seatOf } from "../table/piles.js";
import { _, cardCount, listed } from "../words.js";
import { named } from "./artichokes-cards.js";

const some = (event) => (event.cards ? listed(tallied(event.cards, named)) : cardCount(event.count));

function opening({ seat, action }, { who, whom }) {
  const params = { who: who(seat), card: action.card && named(action.card) };
  switch (action.type) {
    case "harvest": return _("%(who)s harvested %(card)s.", params);
    case "pass_cards": return _("%(who)s chose two cards to pass.", params);
    case "end_turn": return _("%(who)s ended the turn.", params);
    case "play":
      return "target" in action
        ? _("%(who)s played %(card)s on %(whom)s.", { ...params, whom: whom(action.target) })
        : _("%(who)s played %(card)s.", params);
  }
}

function movement(event, { action }, { who, whom }) {
  const [from, to] = [event.source, event.target];
  const route = `${from.split(":")[0]} ${to.split(":")[0]}`;
  const cards = some(event);
  switch (route) {
    case "hand compost":
    case "deck compost": return _("%(who)s composted %(cards)s.", { who: who(seatOf(from)), cards });
    case "hand hand": return _("%(who)s handed %(cards)s to %(whom)s.", { who: who(seatOf(from)), whom: whom(seatOf(to)), cards });
    case "deck discard": return _("%(who)s turned up %(cards)s and discarded it.", { who: who(seatOf(from)), cards });
    case "deck revealed":
    case "garden_deck revealed": return _("It revealed %(cards)s.", { cards });
    case "revealed hand": return _("%(who)s took %(cards)s.", { who: who(seatOf(to)), cards });
    case "revealed discard": return _("%(who)s got %(cards)s as a discard.", { who: who(seatOf(to)), cards });
    case "garden garden_deck": return _("The garden showed four of a kind and was dealt again.");
    case "garden deck":
    case "discard deck": return action.pick && _("%(who)s put %(cards)s on top of the deck.", { who: who(seatOf(to)), cards });
  }
}

function drawn({ seat, events }, { who }) {
  const cards = events.flatMap((event) => (event.source === `deck:${seat}` && event.cards) || []);
  return cards.length > 0 && _("%(who)s drew %(cards)s.", { who: who(seat), cards: some({ cards }) });
}

export function tell(entry, voice) {
  const moves = entry.events.filter((event) => event.type === "moved");
  return [
    opening(entry, voice),
    entry.action.type === "end_turn" && drawn(entry, voice),
    ...moves.map((event) => movement(event, entry, voice)),
  ];
}
