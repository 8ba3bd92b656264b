// Herbalism's table: the cure, the seven pairs with their markers, and the seats.
import { art, h, icon } from "../dom.js";
import { avatar, seatName } from "../seats.js";
import { row, seatBox, seating } from "../table/pieces.js";
import { _ } from "../words.js";
import { COLOURS, PAIRS, colourName, pairFace, pairName } from "./herbalism-cards.js";

function markersOn(pair, view) {
  const { markers, answers } = view.table;
  return view.players.flatMap((player, seat) => {
    const who = seatName(view, seat);
    const { pair: answered, follows } = answers[seat] ?? {};
    return [
      markers[seat] === pair && { seat, text: _("%(who)s tested here.", { who }) },
      answered === pair && { seat, cure: follows ? _("Follow") : _("Answer"), text: follows ? _("%(who)s followed.", { who }) : _("%(who)s answered.", { who }) },
    ].filter(Boolean);
  });
}

function pairTile({ view, move }, pair) {
  const closed = view.table.closed.includes(pair);
  const markers = markersOn(pair, view);
  const text = [closed && _("Shown to be wrong."), ...markers.map((marker) => marker.text)].filter(Boolean).join(" ");
  const touchable = move.touchable(`pair/${pair}`, { note: { title: pairName(pair), text } });
  return h("button.pair", { ...touchable, "data-closed": closed, "aria-label": `${pairName(pair)} ${text}`.trim() },
    pairFace(pair),
    closed && h("span.cross", null, icon("close")),
    h("span.pawns", null, markers.filter((marker) => !marker.cure).map(({ seat }) => avatar(seat))),
    h("span.claims", null, markers.filter((marker) => marker.cure).map(({ seat, cure }) => h("span.claim", { "data-seat": seat }, icon(`seat-${seat}`), cure))));
}

function supply({ view, move }) {
  const taken = view.table.predictions.flat();
  return h("div.supply", { role: "group", "aria-label": _("Predictions") },
    h("span.label", { "aria-hidden": "true" }, _("Predictions")),
    Object.keys(COLOURS).map((colour) => {
      const left = 2 - taken.filter((each) => each === colour).length;
      const note = { title: colourName(colour), text: _("Prediction markers left: %(left)s.", { left }) };
      return h("button.token", { ...move.touchable(`predict/${colour}`, { note }), "data-card": colour, "aria-label": `${note.title} ${note.text}` },
        art(colour), h("span.count", null, left));
    }));
}

function holdings({ view }, seat) {
  const { answers, closed, playoff, predictions } = view.table;
  const playing = !playoff.length || playoff.includes(seat);
  const holds = playing && !answers[seat];
  const out = !playing || closed.includes(answers[seat]?.pair);
  return h("div.holdings", null,
    holds && h("span.gourd", { role: "img", "aria-label": _("Holds a cure marker"), title: _("Holds a cure marker") }, icon("flask")),
    out && h("span.badge", null, _("Out")),
    predictions[seat].map((colour) =>
      h("span.token", { "data-card": colour, role: "img", "aria-label": _("Predicts %(colour)s", { colour: colourName(colour) }) }, art(colour))));
}

export function layout(scene) {
  const { view } = scene;
  const { near, far } = seating(view);
  return [
    h("div.far", null, far.map((seat) => seatBox(scene, seat, row(scene, `hand:${seat}`, _("Hand")), holdings(scene, seat)))),
    h("div.counter", null,
      h("div.pairs", null,
        h("div.cure", null, row(scene, "cure", _("The cure")), h("span.label", { "aria-hidden": "true" }, _("The cure"))),
        PAIRS.map((pair) => pairTile(scene, pair))),
      view.options.predictions && supply(scene),
      scene.ticker),
    h("div.near", null, seatBox(scene, near, holdings(scene, near)), row(scene, `hand:${near}`, _("Hand"), "hand")),
  ];
}
