// The words for a finished match's `places`, the same wherever a result is told.
import { _ } from "./words.js";

/**
 * The seats that placed first.
 * @param {number[]} places
 */
export const firstSeats = (places) => [...places.keys()].filter((seat) => places[seat] === 1);

/**
 * Whether nobody placed above anyone, as when all have resigned. Then nobody has won.
 * @param {number[]} places
 */
export const isDraw = (places) => places.every((place) => place === 1);

/**
 * "1st", "2nd" and so on.
 * @param {number} place
 */
export const ordinal = (place) =>
  [_("1st"), _("2nd"), _("3rd")][place - 1] ?? _("%(place)sth", { place });

/**
 * How a seat did: "Won", "Shared first", "Drawn", "Lost", "2nd of 4" or "Shared 2nd of 4".
 * @param {number[]} places
 * @param {number} seat
 */
export function resultWords(places, seat) {
  const own = places[seat];
  const shared = places.filter((place) => place === own).length > 1;
  if (isDraw(places)) return _("Drawn");
  if (own === 1) return shared ? _("Shared first") : _("Won");
  // If all who did not win are equal, a place would tell no more.
  if (places.every((place) => place === 1 || place === own)) return _("Lost");
  const words = { place: ordinal(own), seats: places.length };
  return shared ? _("Shared %(place)s of %(seats)s", words) : _("%(place)s of %(seats)s", words);
}

/**
 * How a try at a puzzle came out. Its bots win if its person does not.
 * @param {Pick<import("./types/api.js").Summary, "players" | "winners">} match
 */
export const verdict = ({ players, winners }) =>
  players[winners[0]].bot ? _("Not solved") : _("Solved");
