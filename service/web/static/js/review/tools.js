// What a game's review is built from: names, charts, and links into the replay.
import { byId, h } from "../dom.js";
import { attempt } from "../handlers.js";
import { mention, seatName } from "../seats.js";
import { _ } from "../words.js";
import { lineChart, lineSample } from "./chart.js";

/** @import { Table } from "../table/table.js" */
/** @import { ReviewTools } from "../types/board.js" */

/**
 * @param {Table} table
 * @param {number} first The entry that dealt the round.
 * @param {number} last The entry that ended it.
 * @returns {ReviewTools}
 */
export function reviewTools(table, first, last) {
  const seats = [...table.view.players.keys()];
  /** @type {ReviewTools["name"]} */
  const name = (seat) => seatName(table.view, seat);
  /** @type {ReviewTools["who"]} */
  const who = (seat) => mention(seat, name(seat));

  /** @type {(seq: number, eyes: string) => Promise<void>} */
  const replay = (seq, eyes) =>
    attempt(async () => {
      await table.seek(seq, eyes === String(table.seat) ? null : eyes);
      byId("board").scrollIntoView({ block: "nearest" });
    });

  return {
    seats,
    name,
    who,
    link(seq, eyes, more) {
      const at = more?.before ? seq - 1 : seq;
      const number = table.log.movesUntil(seq);
      /** @param {MouseEvent} event */
      function onclick(event) {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        replay(at, String(eyes));
      }
      return h(
        "a",
        { href: `/m/${table.id}?at=${at}&as=${eyes}`, onclick },
        more?.before ? _("Before move %(number)s", { number }) : _("Move %(number)s", { number }),
      );
    },
    chart: (title, lines) => [
      h("h2", null, title),
      lineChart(lines, {
        title,
        first,
        last,
        now: table.live ? null : table.view.seq,
        onPick: (seq) => replay(seq, table.eyes ?? "all"),
      }),
      h(
        "ul.legend",
        null,
        seats.map((seat) => h("li", null, lineSample(seat), who(seat))),
      ),
    ],
  };
}
