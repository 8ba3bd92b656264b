// How a match came out, in a sentence.
import { firstSeats, isDraw, verdict } from "../places.js";
import { nameOrYou } from "../seats.js";
import { _, listed } from "../words.js";

/** @import { View } from "../types/api.js" */
/** @import { Voice } from "../types/board.js" */

/** @param {View["places"]} places */
const withoutWinner = (places) =>
  places ? _("The match was drawn.") : _("The match was abandoned.");

/**
 * With each winner's animal.
 * @param {View} view Of a match that has ended.
 * @param {Voice["who"]} who
 */
export function outcomeSentence(view, who) {
  const { places } = view;
  if (!places || isDraw(places)) return withoutWinner(places);
  if (view.origin?.kind === "puzzle") return verdict(view);
  return _("%(who)s won the match!", { who: listed(firstSeats(places).map(who)) });
}

/**
 * As plain text.
 * @param {View} view Of a match that has ended.
 * @param {number | null} ownSeat
 */
export function outcome(view, ownSeat) {
  if (!view.places || isDraw(view.places)) return withoutWinner(view.places);
  if (view.origin?.kind === "puzzle") return verdict(view);
  const winners = firstSeats(view.places).map((seat) => nameOrYou(view, seat, ownSeat));
  return _("%(who)s won the match!", { who: listed(winners).join("") });
}
