// Playing on from a moment of a round that has ended, as a new match.
import { openDialog } from "../dialogs.js";
import { fieldValue, h } from "../dom.js";
import { handler } from "../handlers.js";
import { startMatch } from "../new-match.js";
import { seatName } from "../seats.js";
import { _ } from "../words.js";

/** @import { FormEvent } from "../types/dom.js" */
/** @import { Table } from "../table/table.js" */

/**
 * @param {string} name
 * @param {string} label
 * @param {string | number} chosen
 * @param {{ value: string | number, text: string }[]} options
 */
const menu = (name, label, chosen, options) =>
  h(
    "label.field",
    null,
    label,
    h(
      "select",
      { name, value: chosen },
      options.map(({ value, text }) => h("option", { value }, text)),
    ),
  );

/** @type {(value: string, title: string, detail: string) => ReturnType<typeof h>} */
const cardsOption = (value, title, detail) =>
  h(
    "label.option",
    null,
    h("input", { type: "radio", name: "cards", value, checked: value === "same" }),
    h("span", null, title, h("small", null, detail)),
  );

/**
 * @param {Table} table
 * @param {number} at The entry just after which play goes on.
 * @param {number} suggested The seat to offer first.
 */
export function offerFork(table, at, suggested) {
  const { view, game } = table;
  const seats = [...view.players.keys()];
  const onsubmit = handler((/** @type {FormEvent} */ { target: form }) => {
    const mine = Number(fieldValue(form, "seat"));
    const plan = {
      at,
      from: "move",
      seats: seats.map((seat) => (seat === mine ? "me" : fieldValue(form, "others"))),
      cards: fieldValue(form, "cards") || "same",
    };
    return startMatch(plan, `/matches/${table.id}/forks`);
  });
  const places = seats.map((seat) => ({ value: seat, text: seatName(view, seat) }));
  const bots = game.bots.map(({ level, title }) => ({ value: `bot:${level}`, text: title }));
  openDialog(_("Play on from here"), () => [
    h(
      "p",
      null,
      _(
        "A new, unrated match from just before move %(number)s. Each seat knows what it knew then.",
        {
          number: table.log.movesUntil(at) + 1,
        },
      ),
    ),
    h(
      "form.options.roomy",
      { id: "fork", onsubmit },
      menu("seat", _("Play in the place of"), suggested, places),
      menu("others", _("Against"), `bot:${game.usual_bot}`, [
        ...bots,
        { value: "open", text: _("Friends") },
      ]),
      game.features.includes("fresh_deal") && [
        cardsOption("same", _("The same cards"), _("Every hidden card stays where it was.")),
        cardsOption("fresh", _("A fresh deal"), _("What your seat could not know is dealt again.")),
      ],
    ),
    h(
      "small.muted",
      null,
      _(
        "It links to this match, where its players and spectators can look up the cards, yours included.",
      ),
    ),
    h("div.buttons.way-on", null, h("button.button.primary", { form: "fork" }, _("Play on"))),
  ]);
}
