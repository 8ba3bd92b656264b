// A round of Abandon All Artichokes: who shed their artichokes, and how much of it was luck.
import { h } from "../dom.js";
import { decimal, percent } from "../figures.js";
import { named } from "../games/artichokes-cards.js";
import { avatar } from "../seats.js";
import { _, listed } from "../words.js";

const signed = (number) => decimal(number, 1, "exceptZero");

export const gained = (gain) => _("Chance of winning the round: +%(gain)s", { gain });

export function describe({ type, card, target, pick, keep, take, cards }, { who }) {
  switch (type) {
    case "harvest": return [_("Harvest"), " ", named(card)];
    case "peas": return _("Keep %(card)s, and give the other to %(who)s", { card: named(keep), who: who(target) });
    case "leek": return take ? _("Take it") : _("Discard it");
    case "pass_cards": return _("Pass %(cards)s", { cards: listed(cards.map(named)) });
    case "end_turn": return _("End turn");
    default: return [_("Play"), " ", named(card), pick && [" → ", named(pick)], target !== undefined && [" → ", who(target)]];
  }
}

function ledger(seats, drawsOf, { who }) {
  const sum = (seat, key) => drawsOf(seat).reduce((total, draw) => total + draw[key], 0);
  const row = (label, value) => h("tr", null, h("th", { scope: "row" }, label), seats.map((each, seat) => h("td", null, value(each, seat))));
  const part = (title, ...rows) => h("tbody", null, h("tr", null, h("th", { scope: "rowgroup", colspan: seats.length + 1 }, title)), rows);
  const heading = (seat) => h("th", { scope: "col", "aria-label": who(seat).textContent, title: who(seat).textContent }, avatar(seat));
  return h("table.ledger", null,
    h("thead", null, h("tr", null, h("td"), seats.map((each, seat) => heading(seat)))),
    part(_("Artichokes shed"),
      row(_("By play"), ({ play }) => decimal(play, 1)),
      row(_("By luck"), ({ luck }) => signed(luck)),
      row(_("By rivals"), ({ rivals }) => signed(rivals))),
    part(_("Clean hands"),
      row(_("Expected"), (each, seat) => decimal(sum(seat, "chance"), 1)),
      row(_("By luck"), (each, seat) => signed(sum(seat, "clean") - sum(seat, "chance")))));
}

export function sections({ artichokes, draws, seats }, opinions, tools) {
  const owned = tools.seats.map((seat) => artichokes.map(({ seq, values }) => [seq, values[seat]]));
  const top = 2 * Math.ceil(Math.max(10, ...artichokes.flatMap(({ values }) => values)) / 2);
  const drawsOf = (seat) => draws.filter((draw) => draw.seat === seat);
  const chances = tools.seats.map((seat) => drawsOf(seat).map(({ seq, chance }) => [seq, chance]));
  const won = draws.find((draw) => draw.clean);
  return [
    tools.chart(_("Artichokes left"), { lines: owned, ticks: [0, top / 2, top], steps: true }),
    tools.chart(_("Chance of a clean draw"), { lines: chances, ticks: [0, 0.5, 1], format: percent }),
    won && h("p", null, _("%(who)s won on a chance of %(chance)s.", { who: tools.who(won.seat), chance: percent(won.chance) })),
    h("h2", null, _("Play and luck")),
    ledger(seats, drawsOf, tools),
    h("p.muted", null, _("Luck is how far potatoes, beets and draws beat their odds.")),
    opinions,
  ];
}
