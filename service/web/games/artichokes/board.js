// Abandon All Artichokes on the table: which touches make which action, and what is said of them.
import { loadScript } from "../../static/js/loading.js";
import { shortName } from "../../static/js/seats.js";
import { GO } from "../../static/js/table/move.js";
import { seating } from "../../static/js/table/pieces.js";
import { eachSeat, pileOf } from "../../static/js/table/piles.js";
import { _, listed } from "../../static/js/words.js";
import { card, cardName, help, helpList, named } from "./cards.js";
import { layout } from "./layout.js";
import { tell } from "./sentences.js";

/** @import { View } from "../../static/js/types/api.js" */
/** @import { Board } from "../../static/js/types/board.js" */
/** @import { Action, Artichokes } from "./types.js" */

/**
 * The whole move, said back before its last touch.
 * @param {Action} action
 * @param {View} view
 */
function lastQuestion(action, view) {
  if (action.type === "harvest") return _("Harvest %(card)s?", { card: cardName(action.card) });
  if (action.type === "peas") {
    const who = shortName(view, action.target);
    return _("Keep %(card)s, and give %(who)s the other?", { card: cardName(action.keep), who });
  }
  if (action.type !== "play") return;
  const card = cardName(action.card);
  if (action.pick) return _("Play %(card)s for %(pick)s?", { card, pick: cardName(action.pick) });
  if (action.target === undefined) return _("Play %(card)s?", { card });
  return _("Play %(card)s on %(who)s?", { card, who: shortName(view, action.target) });
}

/** @type {Board<Artichokes>} */
export const board = {
  card,
  help,
  helpList,
  layout,
  tell,

  piles: (table) => ({
    garden: pileOf(table.garden),
    garden_deck: pileOf(table.garden_deck, table.garden_deck_size),
    compost: pileOf(table.compost),
    revealed: pileOf(table.revealed),
    playing: pileOf(table.playing ? [table.playing] : []),
    ...eachSeat("hand", table.hands, table.hand_sizes),
    ...eachSeat("deck", table.decks, table.deck_sizes),
    ...eachSeat("discard", table.discards),
  }),

  touches(action) {
    switch (action.type) {
      case "harvest":
        return [[`garden/${action.card}`, GO]];
      case "peas":
        return [[`revealed/${action.keep}`, `seat/${action.target}`, GO]];
      case "leek":
        return [[action.take ? "take" : "leave"]];
      case "end_turn":
        return [["end"]];
      case "pass_cards": {
        const keys = action.cards.map((each) => `hand/${each}`);
        return [keys, [...keys].reverse()].map((order) => [...order, GO]);
      }
      case "play": {
        const played = `hand/${action.card}`;
        if (action.target !== undefined) return [[played, `seat/${action.target}`, GO]];
        const from = action.card === "corn" ? "garden" : "discard";
        return [action.pick ? [played, `${from}/${action.pick}`, GO] : [played, GO]];
      }
    }
  },

  wanted({ view, touched, next, actions: [action] }) {
    const question = (next.includes(GO) || touched.includes(GO)) && lastQuestion(action, view);
    if (question) return question;
    const begun = touched.length > 0;
    switch (action.type) {
      case "harvest":
        return _("Harvest a card from the garden");
      case "peas":
        return begun ? _("Who gets the other card?") : _("Choose the card to keep");
      case "leek":
        return _("Take the %(card)s?", { card: cardName(view.table.revealed[0]) });
      case "pass_cards":
        return _("Choose two cards to pass to %(who)s", {
          who: shortName(view, seating(view).far[0]),
        });
      case "end_turn":
        return begun ? _("End your turn?") : _("Nothing to play: end your turn");
    }
    if (!begun) return _("Play a card, or end your turn");
    if (action.target !== undefined) return _("Choose an opponent");
    return action.card === "corn"
      ? _("Choose a card in the garden")
      : _("Choose a card from your discard pile");
  },

  hint({ view, actions: [action] }) {
    if (action.type === "leek") return help(view.table.revealed[0]).text;
    return _("Draw a hand with no artichokes to win. Touch any card to see what it does.");
  },

  button(key, { actions: [{ type }] }) {
    const [kind, picked] = key.split("/");
    switch (kind) {
      case GO:
        if (type === "harvest") return { primary: true, label: _("Harvest") };
        if (type === "peas") return { primary: true, label: _("Keep it") };
        return { primary: true, label: type === "play" ? _("Play") : _("Pass them") };
      case "take":
        return { primary: true, label: _("Take it") };
      case "leave":
        return { label: _("Discard it") };
      case "end":
        return { primary: type === "end_turn", label: _("End turn") };
      case "discard":
        return { label: named(picked) };
    }
  },

  beats: ({ type }) => (type === "play" ? 1.5 : 1),

  endsTurn: ({ type }) => type === "end_turn",

  confirmation(action, { prompt }) {
    const playable = new Set(
      prompt?.actions.flatMap((each) => (each.type === "play" ? each.card : [])),
    );
    if (action.type !== "end_turn" || !playable.size) return;
    return {
      title: _("End your turn?"),
      text: _("You can still play %(cards)s.", { cards: listed([...playable].map(named)) }),
      yes: _("End turn"),
    };
  },

  reveal({ hands, winner }) {
    const cards = winner === null ? null : hands[winner];
    if (!cards) return;
    return {
      cards,
      caption: cards.length
        ? _("A fresh hand with no artichokes")
        : _("No cards left, and so no artichokes"),
    };
  },

  ending: ({ winner }, { who }) =>
    winner !== null && _("%(who)s drew a new hand with no artichoke in it.", { who: who(winner) }),

  reason: () => _("Drew a clean hand"),

  notebook: {},

  async loadReview() {
    /** @type {typeof import("./review.js")} */
    const { review } = await loadScript("games/artichokes/review.js");
    return review;
  },

  loadLesson: () => loadScript("games/artichokes/lesson.js"),

  loadPuzzle: () => loadScript("games/artichokes/puzzle.js"),
};
