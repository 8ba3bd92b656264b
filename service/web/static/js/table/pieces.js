// What both games put on the table: cards, rows, piles and seats.
import { openDialog } from "../dialogs.js";
import { art, h, icon } from "../dom.js";
import { avatar, seatName } from "../seats.js";
import { _, botTitle, cardCount } from "../words.js";
import { FACE_DOWN } from "./piles.js";

/** A card. With `props` it is a button. */
export function cardFace(card, { name, text, back }, props) {
  const hidden = card === FACE_DOWN;
  const label = hidden ? _("Face-down card") : name;
  return h(props ? "button.card" : "span.card", { "data-card": card, "aria-label": label, role: !props && "img", ...props },
    hidden
      ? h("span.back", null, icon(back))
      : h("span.face", null, art(card), h("span.name", null, name), text && h("span.text", null, text)));
}

/** A card's name inside a sentence. */
export const cardMention = (card, name) => h("span.mention", null, art(card), name);

const copies = (card, cards) => cards.filter((each) => each === card).length;

/** "Beet ×2" for each kind among some cards. */
export function tallied(cards, mention) {
  return [...new Set(cards)].map((card) => {
    const count = copies(card, cards);
    return [mention(card), count > 1 && ` ×${count}`];
  });
}

/** Cards side by side. With a `key` they can be touched, as "key/card". */
export function row({ table, move, piles }, place, label, key) {
  const { game } = table;
  return h("div.row", { "data-place": place, role: "group", "aria-label": label },
    piles[place].toSorted().map((card, index) => {
      const touchable = key && card !== FACE_DOWN;
      const props = touchable && move.touchable(`${key}/${card}`, { id: `${place}/${index}`, note: game.help(card) });
      return h("span", { "data-nth": index + 1 }, game.card(card, props));
    }));
}

/** An opened pile: a deck card by card, since its order counts, and any other kind by kind. */
function spread(game, place, cards) {
  if (place.includes("deck")) return cards.map((card) => game.card(card));
  return [...new Set(cards)].sort().map((card) =>
    h("span.stack", null, game.card(card), h("span.count", null, `×${copies(card, cards)}`)));
}

/** A pile with its count. It can be opened if its cards are known. */
export function pile({ table: { game }, piles }, place, label, title = label) {
  const cards = piles[place];
  const known = cards.length > 0 && !cards.includes(FACE_DOWN);
  const onclick = () => openDialog(title, h("div.spread", { tabindex: 0, role: "group", "aria-label": title }, spread(game, place, cards)));
  const props = { "data-place": place, "aria-label": `${title}: ${cardCount(cards.length)}` };
  return h(known ? "button.pile" : "span.pile", known ? { ...props, onclick } : { ...props, role: "img" },
    h("span.stack", { "data-deep": cards.length > 1 }, cards.length ? game.card(cards[0]) : h("span.card.vacant"), h("span.count", null, cards.length)),
    h("span.label", null, label));
}

function role({ table, view }, seat) {
  const { bot, stand_in } = view.players[seat];
  if (stand_in) return _("A bot stands in");
  return bot ? botTitle(bot) : seat === table.seat && _("You");
}

/** A seat's place at the table, with whatever the game keeps there. */
export function seatBox(scene, seat, ...things) {
  const { table, view, move } = scene;
  const target = move.touchable(`seat/${seat}`);
  const asked = view.waiting_for.includes(seat);
  const score = _("%(score)s of %(target)s points", { score: view.scores[seat], target: view.options.target_score });
  return h("div.seat", { "data-asked": asked, "data-target": target["data-lit"], role: "group", "aria-label": seatName(view, seat) },
    h(target["data-lit"] ? "button.plate" : "div.plate", target["data-lit"] ? target : null,
      avatar(seat),
      h("span.who", null, h("bdi", null, seatName(view, seat)), h("small", null, role(scene, seat))),
      h("span.score", { role: "img", "aria-label": score, title: score }, icon("star"), view.scores[seat])),
    things,
    h("div.extras", null, table.seatExtras.map((extra) => extra(seat, view))));
}

/** The seat nearest the viewer, and the others clockwise from it. */
export function seating(view) {
  const near = view.seat ?? 0;
  const seats = view.players.length;
  return { near, far: Array.from({ length: seats - 1 }, (unused, step) => (near + 1 + step) % seats) };
}
