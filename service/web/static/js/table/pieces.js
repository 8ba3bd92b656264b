// What a board can put on the table: cards, rows, piles and seats.
import { openDialog } from "../dialogs.js";
import { art, h, icon } from "../dom.js";
import { gameOf } from "../games.js";
import { avatar, seatName } from "../seats.js";
import { _, cardCount, listed, ngettext } from "../words.js";
import { FACE_DOWN } from "./piles.js";

/** @import { View } from "../types/api.js" */
/** @import { Scene } from "../types/board.js" */
/** @import { Content, Props } from "../types/dom.js" */

/** As many 44 px targets as fit across the smallest screen. */
const KINDS_IN_A_ROW = 6;

/**
 * A card. With `props` it is a button.
 * @param {string} card
 * @param {{ name: string, picture: string, text?: Content, back?: string }} looks `picture` and `back` are ids of symbols.
 * @param {Props} [props]
 */
export function cardFace(card, { name, picture, text, back = "sprout" }, props) {
  const hidden = card === FACE_DOWN;
  const about = { "data-card": card, "aria-label": hidden ? _("Face-down card") : name };
  const side = hidden
    ? h("span.back", null, icon(back))
    : h(
        "span.face",
        null,
        art(picture),
        h("span.name", null, name),
        text && h("span.text", null, h("span", null, text)),
      );
  return props
    ? h("button.card", { ...about, ...props }, side)
    : h("span.card", { ...about, role: "img" }, side);
}

/**
 * A card's name inside a sentence.
 * @param {string} picture
 * @param {string} name
 */
export const cardMention = (picture, name) => h("span.mention", null, art(picture), name);

/** @type {(card: string, cards: string[]) => number} */
const copies = (card, cards) => cards.filter((each) => each === card).length;

/**
 * "Beet ×2 and Corn"
 * @param {string[]} cards
 * @param {(card: string) => Content} mention
 */
export function cardList(cards, mention) {
  const kinds = [...new Set(cards)].map((card) => {
    const count = copies(card, cards);
    return [mention(card), count > 1 && ` ×${count}`];
  });
  return listed(kinds);
}

/**
 * The props that make one copy of a card the touch "<touch>/<card>", if it shows its face.
 * @param {Scene} scene
 * @param {string} touch
 * @param {string} card
 * @param {number} nth
 */
function cardTouch(scene, touch, card, nth) {
  if (card === FACE_DOWN) return;
  const more = { id: `${touch}/${card}/${nth}`, note: scene.help?.(card) };
  return scene.touchable(`${touch}/${card}`, more);
}

/**
 * A place's cards side by side.
 * @param {Scene} scene
 * @param {string} place
 * @param {string} label
 * @param {string} [touch] With this, each card that shows its face is the touch "<touch>/<card>".
 */
export function row(scene, place, label, touch) {
  const cards = [...scene.piles[place].cards].sort();
  const items = cards.map((card, index) => {
    const nth = index - cards.indexOf(card);
    const props = touch ? cardTouch(scene, touch, card, nth) : undefined;
    return h("span", { key: `${card}/${nth}`, "data-nth": index + 1 }, scene.card(card, props));
  });
  return h("div.row", { "data-place": place, role: "group", "aria-label": label }, items);
}

/**
 * All of a hand's cards of one kind, as one button.
 * @param {Scene} scene
 * @param {string} place
 * @param {string} card
 */
function handStack(scene, place, card) {
  const count = copies(card, scene.piles[place].cards);
  const touches = Array.from({ length: count }, (_each, nth) =>
    cardTouch(scene, "hand", card, nth),
  );
  const picked = touches.filter((touch) => touch?.["aria-pressed"]);
  // A touch picks one more if it can, and otherwise puts the last one back.
  const touch = touches.find((each) => each?.["data-lit"]) ?? picked.at(-1) ?? touches[0];
  const props = touch && { ...touch, "aria-pressed": picked.length > 0 && "true" };
  const under = h(
    "span.under",
    { "aria-hidden": "true", onclick: touch?.onclick },
    scene.card(card),
  );
  return h(
    "span.kind",
    { key: card, style: { "--under": count - 1 } },
    Array(count - 1).fill(under),
    scene.card(card, props),
    count > 1 && h("span.count", null, picked.length ? `${picked.length}/${count}` : `×${count}`),
  );
}

/**
 * The hand nearest the viewer. Each card that shows its face is the touch "hand/<card>". Like cards
 * are stacked, so that a hand of any size leaves each kind room for a finger.
 * @param {Scene} scene
 * @param {number} seat
 */
export function hand(scene, seat) {
  const place = `hand:${seat}`;
  const kinds = [...new Set(scene.piles[place].cards)].sort();
  const rows = Math.max(1, Math.ceil(kinds.length / KINDS_IN_A_ROW));
  const columns = Math.ceil(kinds.length / rows);
  return h(
    "div.hand",
    {
      "data-place": place,
      "data-rows": rows,
      "data-crowded": columns === KINDS_IN_A_ROW,
      style: { "--columns": columns },
      role: "group",
      "aria-label": _("Hand"),
    },
    kinds.map((card) => handStack(scene, place, card)),
  );
}

/**
 * A pile with its count. If its cards are known, a touch spreads them out in a dialog.
 * @param {Scene} scene
 * @param {string} place
 * @param {string} label
 * @param {{ title?: string, ordered?: boolean }} [more] An ordered pile is spread card by card, and any other kind by kind.
 */
export function pile({ piles, card }, place, label, { title = label, ordered = false } = {}) {
  const { cards } = piles[place];
  const byKind = () =>
    [...new Set(cards)]
      .sort()
      .map((kind) =>
        h("span.stack", null, card(kind), h("span.count", null, `×${copies(kind, cards)}`)),
      );
  const spread = () =>
    h(
      "div.spread",
      { tabindex: 0, role: "group", "aria-label": title },
      ordered ? cards.map((each) => card(each)) : byKind(),
    );
  const props = { "data-place": place, "aria-label": `${title}: ${cardCount(cards.length)}` };
  const content = [
    h(
      "span.stack",
      { "data-deep": cards.length > 1 },
      cards.length ? card(cards[0]) : h("span.card.vacant"),
      h("span.count", null, cards.length),
    ),
    h("span.label", null, label),
  ];
  return cards.length > 0 && !cards.includes(FACE_DOWN)
    ? h("button.pile", { ...props, onclick: () => openDialog(title, spread) }, content)
    : h("span.pile", { ...props, role: "img" }, content);
}

/**
 * A seat's name, with what kind of player has it underneath.
 * @param {View} view
 * @param {number} seat
 * @param {number | null} ownSeat
 */
export function nameplate(view, seat, ownSeat) {
  const { bot, stand_in, program } = view.players[seat];
  const botTitle = gameOf(view.game).bots.find(({ level }) => level === bot)?.title;
  const kind = botTitle ?? (seat === ownSeat ? _("You") : program && _("Program"));
  return h(
    "span.who",
    null,
    h("bdi", { title: seatName(view, seat) }, seatName(view, seat)),
    h("small", null, stand_in ? _("A bot stands in") : kind),
  );
}

/**
 * @param {View} view
 * @param {number} seat
 */
function score({ scores, options: { target_score: target } }, seat) {
  const label = target
    ? ngettext("%(score)s of %(count)s point", "%(score)s of %(count)s points", target, {
        score: scores[seat],
      })
    : ngettext("%(count)s point", "%(count)s points", scores[seat]);
  return h("span.score", picturedAs(label), icon("star"), scores[seat]);
}

/** @param {string} label */
const picturedAs = (label) => ({ role: "img", "aria-label": label, title: label });

/**
 * A small fact about a seat.
 * @param {string} label The fact in words.
 * @param {...Content} content The same in an icon or a few characters.
 */
export const chip = (label, ...content) => h("span.chip", picturedAs(label), content);

/**
 * A seat's place at the table. It is the touch "seat/<seat>".
 * @param {Scene} scene
 * @param {number} seat
 * @param {{ facts?: Content, things?: Content }} [more] Chips for under its name, and its cards.
 */
export function seatBox(scene, seat, { facts, things } = {}) {
  const { view } = scene;
  const name = seatName(view, seat);
  const touch = scene.touchable(`seat/${seat}`);
  const isTarget = Boolean(touch["data-lit"] || touch["aria-pressed"]);
  return h(
    "div.seat",
    { key: seat, "data-asked": view.waiting_for.includes(seat), role: "group", "aria-label": name },
    h("div.plate", null, avatar(seat), nameplate(view, seat, scene.ownSeat)),
    h(
      "div.facts",
      null,
      score(view, seat),
      facts,
      view.players[seat].stand_in && chip(_("A bot stands in"), icon("bot")),
      scene.besideSeat(seat),
    ),
    h("div.things", null, things),
    isTarget && h("button.aim", { ...touch, "aria-label": name }),
  );
}

/**
 * The seat nearest the viewer, and the others clockwise from it.
 * @param {View} view
 */
export function seating(view) {
  const near = view.seat ?? 0;
  const seats = [...view.players.keys()];
  return { near, far: [...seats.slice(near + 1), ...seats.slice(0, near)] };
}
