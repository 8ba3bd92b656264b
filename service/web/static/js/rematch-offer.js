// An offer of a rematch, as the table and the front page both show it.
import { send } from "./api.js";
import { attempt } from "./dialogs.js";
import { h } from "./dom.js";
import { _, listed } from "./words.js";

export const namesOf = (offer, seats) => listed(seats.map((seat) => h("bdi", null, offer.names[seat])));

/** A button that says yes (POST) or no (DELETE). The last yes leads to the new table. */
export function answerButton(id, method, label, onAnswer) {
  const onclick = attempt(async () => {
    const offer = await send(method, `/matches/${id}/rematch`);
    if (offer.match) location.assign(`/m/${offer.match}`);
    else onAnswer(offer);
  });
  return h(method === "POST" ? "button.button.small.primary" : "button.button.small", { type: "button", onclick }, label);
}

export const invitation = (offer, onAnswer) => [
  h("p", null, _("%(who)s would like a rematch.", { who: namesOf(offer, offer.agreed) })),
  h("div.buttons", null,
    answerButton(offer.of, "POST", _("Accept"), onAnswer),
    answerButton(offer.of, "DELETE", _("No thanks"), onAnswer)),
];
