// Herbalism on the table: where things lie, and which touches make which action.
import { seatName } from "../seats.js";
import { GO } from "../table/move.js";
import { eachSeat, faceDown } from "../table/piles.js";
import { _ } from "../words.js";
import { TESTS, card, colourName, namedPair, pairName, testHelp } from "./herbalism-cards.js";

export { card, help, helpList } from "./herbalism-cards.js";
export { layout } from "./herbalism-layout.js";
export { tell } from "./herbalism-story.js";
export const id = "herbalism";

export const piles = (table) => ({
  cure: table.cure ?? faceDown(2),
  ...eachSeat("hand", table.hands, table.hand_sizes),
});

export const isHidden = (table, place) => table.hands[place.split(":")[1]] === null;

export function touches(action) {
  const pair = `pair/${action.pair}`;
  switch (action.type) {
    case "pass": return [["pass"]];
    case "give": return [[`hand/${action.colour}`, GO]];
    case "predict": return [[`predict/${action.colour}`, GO]];
    case "cure":
    case "answer":
    case "follow": return [[pair, `do/${action.type}`]];
    default: return [[pair, `do/${action.type}`, action.give && `hand/${action.give}`, `seat/${action.target}`].filter(Boolean)];
  }
}

export function wanted(move, view) {
  const { step, turn } = view.table;
  const who = seatName(view, turn);
  if (step === "give") return _("Choose a colour to hand to %(who)s", { who });
  if (step === "predict") return _("Predict a colour of the cure, or pass");
  if (step === "call") return _("%(who)s called a cure: answer, follow or pass", { who });
  const [kind] = move.next()[0]?.split("/") ?? [];
  if (kind === "hand") return _("Choose a card to give");
  if (kind === "seat") return _("Choose whom to test");
  if (move.picks.length) return _("What will you do with this pair?");
  return move.actions.every((action) => action.type === "cure") ? _("You must cure: choose a pair") : _("Choose a pair to test or cure");
}

export function hint(move, { table }) {
  if (table.step === "predict") return _("A right prediction gains 1 point, and a wrong one loses 1.");
  if (table.step === "call") return _("Touch a free pair to answer, or an answered pair to follow it.");
  if (table.step === "give") {
    return table.test.type === "brew" ? _("You hand over exactly two cards of it.") : _("You hand over all your cards of it.");
  }
  return _("Two cards are hidden as the cure. Test your rivals to learn which.");
}

export function button(key, { actions: [action] }) {
  const [kind, type] = key.split("/");
  if (kind === "pass") return { label: _("Pass") };
  if (kind === GO) return { primary: true, label: action.type === "give" ? _("Hand over") : _("Predict") };
  if (kind !== "do") return null;
  if (type in TESTS) return { label: TESTS[type].name, detail: TESTS[type].brief, note: testHelp(type, action.pair) };
  return {
    cure: { label: _("Cure"), detail: _("Name it as the answer") },
    answer: { primary: true, label: _("Answer"), detail: _("+3 if right") },
    follow: { primary: true, label: _("Follow"), detail: _("+1 if right, −1 if wrong") },
  }[type];
}

export function confirmation({ type, pair }) {
  return (type === "cure" || type === "answer") && {
    title: _("Is the cure %(pair)s?", { pair: pairName(pair) }),
    text: _("If it is %(pair)s, you win the round and 3 points. If not, you are out of this round.", { pair: namedPair(pair) }),
    yes: type === "cure" ? _("Cure") : _("Answer"),
  };
}

/** What a round's end shows. */
export const reveal = ({ table }) => ({ caption: _("The cure"), cards: table.cure.map((each) => card(each)) });

export function reason({ reason: why, colour }) {
  const params = { colour: colour && colourName(colour) };
  return {
    right_answer: _("Found the cure"),
    followed_right: _("Followed the right answer"),
    followed_wrong: _("Followed a wrong answer"),
    predicted_right: _("Predicted %(colour)s, rightly", params),
    predicted_wrong: _("Predicted %(colour)s, wrongly", params),
    never_below_zero: _("A score never goes below 0"),
  }[why];
}
