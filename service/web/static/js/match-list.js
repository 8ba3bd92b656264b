// A match as one row of a list.
import { art, h } from "./dom.js";
import { seatName } from "./seats.js";
import { _, gameTitle, listed } from "./words.js";

/** Functions of a match whose results are added to its row. */
export const rowExtras = [];

function standing(match) {
  if (match.your_turn) return h("span.badge.urgent", null, _("Your turn"));
  const taken = match.players.filter((player) => player.taken).length;
  return h("span.badge", null, {
    open: _("%(taken)s of %(seats)s seated", { taken, seats: match.players.length }),
    playing: _("Round %(round)s", { round: match.round }),
    finished: _("Finished"),
    abandoned: _("Abandoned"),
  }[match.status]);
}

export function matchRow(match) {
  const names = match.players.flatMap((player, seat) => (player.taken ? [seatName(match, seat)] : []));
  return h("li", null,
    h("a.match-row", { href: `/m/${match.id}` },
      h("span.felt", { "data-game": match.game }, art(match.game === "herbalism" ? "mortar" : "artichoke")),
      h("span.who", null,
        h("b", null, gameTitle(match.game)),
        h("small", null, listed(names.map((name) => h("bdi", null, name))))),
      rowExtras.map((extra) => extra(match)),
      standing(match)));
}
