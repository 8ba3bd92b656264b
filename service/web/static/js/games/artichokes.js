// Abandon All Artichokes on the table: where things lie, and which touches make which action.
import { h } from "../dom.js";
import { seatName } from "../seats.js";
import { GO } from "../table/move.js";
import { pile, row, seatBox, seating } from "../table/pieces.js";
import { eachSeat, faceDown } from "../table/piles.js";
import { _, listed } from "../words.js";
import { card, cardName, help, named } from "./artichokes-cards.js";

export { card, help, helpList } from "./artichokes-cards.js";
export { tell } from "./artichokes-story.js";
export const id = "artichokes";

export const piles = (table) => ({
  garden: [...table.garden],
  garden_deck: table.garden_deck ? [...table.garden_deck] : faceDown(table.garden_deck_size),
  compost: [...table.compost],
  revealed: [...table.revealed],
  playing: table.playing ? [table.playing] : [],
  ...eachSeat("hand", table.hands, table.hand_sizes),
  ...eachSeat("deck", table.decks, table.deck_sizes),
  ...eachSeat("discard", table.discards),
});

export function isHidden(table, place) {
  const [kind, seat] = place.split(":");
  return { hand: table.hands[seat], deck: table.decks[seat], garden_deck: table.garden_deck }[kind] === null;
}

function ownPiles(scene, seat) {
  const who = seatName(scene.view, seat);
  return h("div.piles", null,
    pile(scene, `deck:${seat}`, _("Deck"), _("Deck of %(who)s", { who })),
    pile(scene, `discard:${seat}`, _("Discards"), _("Discard pile of %(who)s", { who })));
}

export function layout(scene) {
  const { near, far } = seating(scene.view);
  return [
    h("div.far", null, far.map((seat) => seatBox(scene, seat, row(scene, `hand:${seat}`, _("Hand")), ownPiles(scene, seat)))),
    h("div.plot", null,
      pile(scene, "garden_deck", _("Garden deck")),
      h("div.bed", null, h("span.sign", { "aria-hidden": "true" }, _("Garden")), row(scene, "garden", _("Garden"), "garden")),
      pile(scene, "compost", _("Compost")),
      h("div.stage", null, row(scene, "playing", _("Being played"), "playing"), row(scene, "revealed", _("Revealed"), "revealed"), scene.ticker)),
    h("div.near", null, seatBox(scene, near, ownPiles(scene, near)), row(scene, `hand:${near}`, _("Hand"), "hand")),
  ];
}

export function touches(action) {
  const target = `seat/${action.target}`;
  switch (action.type) {
    case "harvest": return [[`garden/${action.card}`, GO]];
    case "peas": return [[`revealed/${action.keep}`, target]];
    case "leek": return [[action.take ? "take" : "leave"]];
    case "end_turn": return [["end"]];
    case "pass_cards":
      return [action.cards, action.cards.toReversed()].map((cards) => [...cards.map((each) => `hand/${each}`), GO]);
    default: {
      const from = action.card === "corn" ? "garden" : "discard";
      return [[`hand/${action.card}`, "target" in action ? target : action.pick ? `${from}/${action.pick}` : GO]];
    }
  }
}

export function wanted({ actions: [action], picks }, view) {
  const begun = picks.length > 0;
  switch (action.type) {
    case "harvest": return _("Harvest a card from the garden");
    case "peas": return begun ? _("Who gets the other card?") : _("Choose the card to keep");
    case "leek": return _("Take the %(card)s?", { card: cardName(view.table.revealed[0]) });
    case "pass_cards":
      return _("Choose two cards to pass to %(who)s", { who: seatName(view, (view.seat + 1) % view.players.length) });
    case "end_turn": return begun ? _("End your turn?") : _("Nothing to play: end your turn");
  }
  if (!begun) return _("Play a card, or end your turn");
  if ("target" in action) return _("Choose an opponent");
  if (!action.pick) return _("Play this card?");
  return action.card === "corn" ? _("Choose a card in the garden") : _("Choose a card from your discard pile");
}

export function hint({ actions: [action] }, view) {
  if (action.type === "leek") return help(view.table.revealed[0]).text;
  return _("Draw a hand with no artichokes to win. Touch any card to see what it does.");
}

export function button(key, { actions: [action] }) {
  const [kind, picked] = key.split("/");
  switch (kind) {
    case GO: return { primary: true, label: { harvest: _("Harvest"), play: _("Play"), pass_cards: _("Pass them") }[action.type] };
    case "take": return { primary: true, label: _("Take it") };
    case "leave": return { label: _("Discard it") };
    case "end": return { primary: action.type === "end_turn", label: _("End turn") };
    case "discard": return { label: named(picked) };
  }
}

export function confirmation(action, prompt) {
  const playable = [...new Set(prompt.actions.filter((each) => each.type === "play").map((each) => each.card))];
  return action.type === "end_turn" && playable.length > 0 && {
    title: _("End your turn?"),
    text: _("You can still play %(cards)s.", { cards: listed(playable.map(named)) }),
    yes: _("End turn"),
  };
}

/** What a round's end shows. */
export function reveal({ table }) {
  if (table.winner === null) return null;
  const hand = table.hands[table.winner];
  return { caption: hand.length ? _("A fresh hand with no artichokes") : _("No cards left, and so no artichokes"), cards: hand.map((each) => card(each)) };
}

export const reason = () => _("Drew a clean hand");
