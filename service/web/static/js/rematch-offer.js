// An offer of a rematch, as the table and the front page both show it.
import { send } from "./api.js";
import { h } from "./dom.js";
import { handler } from "./handlers.js";
import { marked } from "./seats.js";
import { _, listed } from "./words.js";

/** @import { Rematch } from "./types/api.js" */
/** @typedef {(offer: Rematch) => unknown} OnAnswer */

/**
 * @param {Rematch} offer
 * @param {number[]} seats
 */
export const namesOf = ({ names, programs, numbered }, seats) =>
  listed(
    seats.map((seat) =>
      h(
        "bdi",
        null,
        marked(names[seat] ?? "", programs[seat], numbered.includes(seat) && seat + 1),
      ),
    ),
  );

/**
 * A button that says yes (POST) or no (DELETE). The last yes leads to the new table.
 * @param {string} id
 * @param {"POST" | "DELETE"} method
 * @param {string} label
 * @param {OnAnswer} onAnswer
 */
export function answerButton(id, method, label, onAnswer) {
  const onclick = handler(async () => {
    /** @type {Rematch} */
    const offer = await send(method, `/matches/${id}/rematch`);
    if (offer.match) location.assign(`/m/${offer.match}`);
    else await onAnswer(offer);
  });
  const selector = method === "POST" ? "button.button.small.primary" : "button.button.small";
  return h(selector, { type: "button", onclick }, label);
}

/**
 * @param {Rematch} offer
 * @param {OnAnswer} onAnswer
 */
export const invitation = (offer, onAnswer) => [
  h("p", null, _("%(who)s would like a rematch.", { who: namesOf(offer, offer.agreed) })),
  h(
    "div.buttons",
    null,
    answerButton(offer.of, "POST", _("Accept"), onAnswer),
    answerButton(offer.of, "DELETE", _("No thanks"), onAnswer),
  ),
];
