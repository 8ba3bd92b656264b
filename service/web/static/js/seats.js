// How a seat is named and marked. Each has an animal, so that colour is never the only sign.
import { h, icon } from "./dom.js";
import { _ } from "./words.js";

/** @import { Sitter } from "./types/api.js" */
/** @typedef {{ players: Sitter[] }} Seated */

const ANIMALS = [_("Rabbit"), _("Fox"), _("Frog"), _("Wren")];
const SHORT_NAME = 14;

/**
 * Which animal and colour a seat has. At a table of more than four they repeat.
 * @param {number} seat
 */
export const animalOf = (seat) => seat % ANIMALS.length;

/** @param {number} seat */
export function avatar(seat) {
  const animal = animalOf(seat);
  return h("span.avatar", { key: `avatar-${seat}`, "data-seat": animal }, icon(`seat-${animal}`));
}

/**
 * A program's mark goes first, so that it stays when a long name is cut short. It is brief,
 * since a seat on a phone has room for few letters, and not an emoji, which a font may lack.
 * @param {string} name
 * @param {boolean} program
 * @param {number | false} [number] Tells namesakes apart.
 */
export const marked = (name, program, number) =>
  `${number ? `#${number}\u00a0` : ""}${program ? "[AI]\u00a0" : ""}${name}`;

/**
 * @param {Seated} match
 * @param {number} seat
 */
export function seatName({ players }, seat) {
  const { name, bot, taken, program, number, challenge } = players[seat];
  if (challenge === "kept") return _("Kept seat");
  if (!bot) return marked(name ?? (taken ? _("Anonymous") : _("Open seat")), program, number);
  return seat < ANIMALS.length ? ANIMALS[seat] : `${ANIMALS[animalOf(seat)]} ${seat + 1}`;
}

/**
 * A name, cut short if need be for a line that has little room.
 * @param {string} name
 */
export function shortened(name) {
  const letters = [...name];
  return letters.length > SHORT_NAME ? `${letters.slice(0, SHORT_NAME - 4).join("")}…` : name;
}

/**
 * @param {Seated} match
 * @param {number} seat
 */
export const shortName = (match, seat) => shortened(seatName(match, seat));

/**
 * A seat's short name, or "You" for the viewer's own.
 * @param {Seated} match
 * @param {number} seat
 * @param {number | null} ownSeat
 */
export const nameOrYou = (match, seat, ownSeat) =>
  seat === ownSeat ? _("You") : shortName(match, seat);

/**
 * Whether anyone but this seat is a person, or may yet be.
 * @param {Seated} match
 * @param {number | null} ownSeat
 */
export const hasOtherPeople = ({ players }, ownSeat) =>
  players.some(({ bot }, seat) => !bot && seat !== ownSeat);

/**
 * A seat inside a sentence.
 * @param {number | null} seat
 * @param {string} name
 */
export const mention = (seat, name) =>
  h("span.mention", null, seat !== null && avatar(seat), h("bdi", null, name));
