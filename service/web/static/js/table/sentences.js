// An entry in plain words. It can say only what the entry holds, which is what this viewer knows.
import { h } from "../dom.js";
import { mention, seatName } from "../seats.js";
import { _ } from "../words.js";
import { commonEvents, eventOf } from "./log.js";
import { outcomeSentence } from "./outcome.js";
import { undoes, wasTakenBack } from "./undo.js";

/** @import { CommonEvent, Entry } from "../types/api.js" */
/** @import { Voice } from "../types/board.js" */
/** @import { Content } from "../types/dom.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {CommonEvent} event
 * @param {Entry} entry
 * @param {Table} table
 */
function commonSentence(event, entry, table) {
  const { who, whom } = voiceAt(table);
  switch (event.type) {
    case "seated":
      return _("%(who)s sat down.", { who: who(event.seat) });
    case "left":
      return eventOf(entry, "unseated")
        ? _("The host freed a seat.")
        : _("A player left the table.");
    case "positioned":
      return _("This match starts from a set position and is unrated.");
    case "round_began":
      return _("Round %(round)s began.", { round: event.round });
    case "lot_drawn":
      return _("The lot gave the first turn to %(whom)s.", { whom: whom(event.seat) });
    case "stand_in_asked":
      return _("%(who)s asked for a bot to stand in for %(whom)s.", {
        who: who(event.seat),
        whom: whom(event.awaited),
      });
    case "stood_in":
      return event.reason === "resigned"
        ? _("%(who)s resigned. A bot plays on.", { who: who(event.seat) })
        : _("%(who)s ran out of time. A bot stands in.", { who: who(event.seat) });
    case "claimed":
      return _("%(who)s ended the match, as every other person had resigned.", {
        who: who(event.seat),
      });
    case "halted":
      return _("The site's host ended the match.");
    case "returned":
      return _("%(who)s came back.", { who: who(event.seat) });
    case "answer_for_me_set":
      return event.on
        ? _("%(who)s let a bot choose the cards to hand over.", { who: who(event.seat) })
        : _("%(who)s went back to choosing the cards to hand over.", { who: who(event.seat) });
    case "round_ended":
      return event.winner === null
        ? _("Nobody won the round.")
        : _("%(who)s won the round!", { who: who(event.winner) });
    case "ended":
      return outcomeSentence(table.latestView, who);
  }
}

/**
 * @param {Table} table
 * @returns {Voice}
 */
export function voiceAt(table) {
  /** @type {(you: string) => Voice["who"]} */
  const called = (you) => (seat) =>
    mention(seat, seat === table.seat ? you : seatName(table.view, seat));
  return { who: called(_("You")), whom: called(_("you")) };
}

/**
 * @param {Entry | undefined} entry
 * @param {Table} table
 */
function asPlayed(entry, table) {
  if (!entry?.action || entry.seat === null) return [];
  const { seat, action } = entry;
  return table.board.tell({ ...entry, seat, action }, voiceAt(table)).filter(Boolean);
}

/** @param {Content} line */
const struck = (line) => line && h("s", null, line);

/**
 * @param {Entry} entry
 * @param {Table} table
 * @param {Entry[]} entries
 */
function moveSentences(entry, table, entries) {
  const undone = undoes(entry);
  if (undone && entry.seat !== null) {
    const [move] = asPlayed(
      entries.find(({ seq }) => seq === undone),
      table,
    );
    return [_("%(who)s took back a move.", { who: voiceAt(table).who(entry.seat) }), struck(move)];
  }
  const lines = asPlayed(entry, table);
  if (!wasTakenBack(entry, entries, table.view.seq)) return lines;
  const [first, ...rest] = lines.map(struck);
  return [[first, " ", h("span.badge", null, _("Taken back"))], ...rest];
}

/**
 * @param {Entry} entry
 * @param {Table} table
 * @param {Entry[]} [entries] Those around it, which hold its undo or the move that it undoes.
 * @returns {Content[]}
 */
export function sentences(entry, table, entries = table.shownLog.entries) {
  const common = commonEvents(entry).map((event) => commonSentence(event, entry, table));
  return [...moveSentences(entry, table, entries), ...common].filter(Boolean);
}
