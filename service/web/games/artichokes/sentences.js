// A move in plain words.
import { cardList } from "../../static/js/table/pieces.js";
import { seatOf } from "../../static/js/table/piles.js";
import { _, cardCount } from "../../static/js/words.js";
import { named } from "./cards.js";

/** @import { Moved } from "../../static/js/types/api.js" */
/** @import { Board, Played, Voice } from "../../static/js/types/board.js" */
/** @import { Action, Artichokes } from "./types.js" */

/**
 * @param {Played<Artichokes>} move
 * @param {Voice} voice
 */
function opening({ seat, action }, voice) {
  const who = voice.who(seat);
  switch (action.type) {
    case "harvest":
      return _("%(who)s harvested %(card)s.", { who, card: named(action.card) });
    case "pass_cards":
      return _("%(who)s chose two cards to pass.", { who });
    case "end_turn":
      return _("%(who)s ended the turn.", { who });
    case "play": {
      const card = named(action.card);
      return action.target === undefined
        ? _("%(who)s played %(card)s.", { who, card })
        : _("%(who)s played %(card)s on %(whom)s.", { who, card, whom: voice.whom(action.target) });
    }
  }
}

/**
 * @param {Moved} event
 * @param {Action} action
 * @param {Voice} voice
 * @param {boolean} isBuried Whether these cards go under their deck.
 */
function movement(event, action, { who, whom }, isBuried) {
  const [from, to] = [seatOf(event.source), seatOf(event.target)];
  const route = [event.source, event.target].map((place) => place.split(":")[0]).join(" ");
  const cards = event.cards ? cardList(event.cards, named) : cardCount(event.count);
  switch (route) {
    case "hand compost":
    case "deck compost":
      return _("%(who)s composted %(cards)s.", { who: who(from), cards });
    case "hand hand":
      return _("%(who)s handed %(cards)s to %(whom)s.", { who: who(from), whom: whom(to), cards });
    case "deck discard":
      return _("%(who)s turned up %(cards)s and discarded it.", { who: who(from), cards });
    case "deck revealed":
    case "garden_deck revealed":
      return _("It revealed %(cards)s.", { cards });
    case "revealed hand":
      return _("%(who)s took %(cards)s.", { who: who(to), cards });
    case "revealed discard":
      return _("%(who)s got %(cards)s as a discard.", { who: who(to), cards });
    case "garden garden_deck":
      return isBuried
        ? _("The garden went under its deck, and a new one was dealt.")
        : _("The garden showed four of a kind and was dealt again.");
    case "garden deck":
    case "discard deck":
      return (
        "pick" in action && _("%(who)s put %(cards)s on top of the deck.", { who: who(to), cards })
      );
  }
}

/** @type {Board<Artichokes>["tell"]} */
export function tell(move, voice) {
  const { seat, action } = move;
  const moved = move.events.filter((event) => event.type === "moved");
  const drawn = moved
    .filter(({ source }) => source === `deck:${seat}`)
    .flatMap(({ cards }) => cards ?? []);
  /** @param {Moved} event */
  const isBuried = (event) => move.events[move.events.indexOf(event) + 1]?.type === "buried";
  return [
    opening(move, voice),
    action.type === "end_turn" &&
      drawn.length > 0 &&
      _("%(who)s drew %(cards)s.", { who: voice.who(seat), cards: cardList(drawn, named) }),
    ...moved.map((event) => movement(event, action, voice, isBuried(event))),
  ];
}
