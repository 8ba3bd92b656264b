// The bar that says whose move it is and what is wanted. The tab's title says it too.
import { byId, draw, h, icon } from "../dom.js";
import { avatar, seatName } from "../seats.js";
import { _, gameTitle, listed } from "../words.js";

export function outcome(view, mySeat) {
  if (!view.winners.length) return _("The match was abandoned.");
  const winners = view.winners.map((seat) => (seat === mySeat ? _("You") : seatName(view, seat)));
  return _("%(who)s won the match!", { who: listed(winners).join("") });
}

function headline(table) {
  const { view, move, game } = table;
  if (table.ended) return outcome(view, table.seat);
  if (view.status === "open") return _("Waiting for players");
  if (move.state === "unsent") return _("Your move was not sent.");
  if (move.state === "sending") return _("Sending…");
  if (move.prompt) return game.wanted(move, view);
  if (!view.waiting_for.length) return _("The round is over.");
  const names = view.waiting_for.map((seat) => seatName(view, seat));
  return _("Waiting for %(who)s", { who: listed(names).join("") });
}

function choices(table) {
  const { view, move, game } = table;
  if (table.ended) return table.endExtras.map((extra) => extra(view));
  if (move.state === "unsent") return h("button.button.primary", { onclick: () => move.send() }, _("Send again"));
  if (move.state !== "building") return null;
  return move.next().map((key) => {
    const [kind, seat] = key.split("/");
    const choice = kind === "seat" ? { label: [avatar(seat), h("bdi", null, seatName(view, Number(seat)))] } : game.button(key, move, view);
    return choice && h(choice.primary ? "button.button.primary" : "button.button", move.touchable(key, choice),
      choice.detail ? h("span.two-lines", null, choice.label, h("small", null, choice.detail)) : choice.label);
  });
}

function noteLine({ title, text, rule }) {
  return [h("b", null, title), " ", rule ? [h("strong.rule", null, rule), " "] : null, text];
}

export function mountPrompt(table) {
  const bar = byId("prompt");
  table.on("draw", () => {
    const { view, move, game, live } = table;
    const text = headline(table);
    const mine = Boolean(move.prompt);
    const state = live ? (mine ? `● ${_("Your turn")}` : text) : _("Replay");
    document.title = `${state} · ${gameTitle(view.game)} · Potager`;
    bar.hidden = !live || !view.table;
    bar.dataset.state = mine ? move.state : "waiting";
    const hint = mine && move.state === "building" && game.hint(move, view);
    draw(bar,
      h("div.wanted", { "aria-live": "polite" },
        h("h2", null, text),
        h("p", null, move.note ? noteLine(move.note) : hint)),
      h("div.buttons", null, choices(table), table.promptExtras.map((extra) => extra(view))),
      move.picks.length > 0 && move.state === "building"
        && h("button.dismiss", { "aria-label": _("Cancel"), title: _("Cancel"), onclick: () => move.clear() }, icon("close")));
  });
}
