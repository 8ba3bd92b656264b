// Playing on from the turn on screen, as a new match.
import { post } from "../api.js";
import { attempt, openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { ensurePlayer } from "../player.js";
import { seatName } from "../seats.js";
import { _, botTitle } from "../words.js";

const menu = (name, label, chosen, options) =>
  h("label.field", null, label,
    h("select", { name }, options.map(([value, text]) => h("option", { value, selected: value === chosen }, text))));

const choice = (value, title, detail) =>
  h("label.option", null,
    h("input", { type: "radio", name: "cards", value, checked: value === "same" }),
    h("span", null, title, h("small", null, detail)));

export function offerFork(table) {
  const { view } = table;
  const onsubmit = attempt(async ({ target }) => {
    const { seat, others, cards } = Object.fromEntries(new FormData(target));
    const seats = view.players.map((player, each) => (each === Number(seat) ? "me" : others));
    await ensurePlayer();
    location.assign(`/m/${(await post(`/matches/${table.id}/forks`, { at: view.seq, seats, cards })).id}`);
  });
  const bots = ["easy", "normal", "hard"].map((level) => [`bot:${level}`, botTitle(level)]);
  openDialog(_("Play on from here"),
    h("p", null, _("A new, unrated match from the start of turn %(turn)s in round %(round)s.", { turn: view.table.turns, round: view.round })),
    h("form.options.roomy", { id: "fork", onsubmit },
      menu("seat", _("Play in the place of"), view.seat ?? table.seat ?? view.table.turn, view.players.map((player, seat) => [seat, seatName(view, seat)])),
      menu("others", _("Against"), "bot:normal", [...bots, ["open", _("Friends")]]),
      choice("same", _("The same cards"), _("Every hidden card stays where it was.")),
      choice("fresh", _("A fresh deal"), _("What your seat could not know is dealt again."))),
    h("small.muted", null, _("It links to this match, where its players and spectators can look up the cards, yours included.")),
    h("button.button.primary", { form: "fork" }, _("Play on")));
}
