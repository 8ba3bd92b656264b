// The end of a round: who won and why, what was hidden, and each point explained.
// It stays until dismissed, through a reload too, and the history opens it again.
import { get, ignoreProblem } from "../api.js";
import { openDialog, toast } from "../dialogs.js";
import { h } from "../dom.js";
import { handler } from "../handlers.js";
import { startMatch, startQuickPlay } from "../new-match.js";
import { hasOtherPeople, nameOrYou } from "../seats.js";
import { thisBrowser } from "../storage.js";
import { eventOf, hasResult } from "../table/log.js";
import { outcome } from "../table/outcome.js";
import { pointLine, scoreboard, whyWon } from "../table/scoreboard.js";
import { voiceAt } from "../table/sentences.js";
import { unlessTyping } from "../typing.js";
import { _ } from "../words.js";

/** @import { Table } from "../table/table.js" */
/** @import { Entry, View } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

/** Nobody can dismiss it at a table on show. */
const ON_SHOW_MS = 6000;

/**
 * @param {Table} table
 * @param {Entry} entry
 */
function roundTitle({ log, view, seat }, entry) {
  const ending = log.endingOf(entry);
  if (!ending) return _("The round is over.");
  if (ending.winner === null) return _("Nobody won the round.");
  return _("%(who)s won the round!", { who: nameOrYou(view, ending.winner, seat) });
}

/**
 * The table as the round ended. It is usually on screen; if it cannot be had, nothing is revealed.
 * @param {Table} table
 * @param {Entry} entry
 * @param {View} after
 */
async function lastTable({ id, log, view }, entry, after) {
  if (!eventOf(entry, "tallied")) return;
  if (eventOf(entry, "ended")) return after.table;
  if (view.seq === entry.seq - 1) return view.table;
  /** @type {Promise<View>} */
  const request = get(`/matches/${id}`, { ...log.query, at: entry.seq - 1 });
  return (await request.catch(ignoreProblem))?.table;
}

/**
 * @param {Table} table
 * @param {View} view
 */
function playAgain(table, view) {
  if (table.seat === null || hasOtherPeople(view, table.seat)) return null;
  if (view.origin?.tournament) return null;
  if (view.origin?.kind === "lesson") {
    const onclick = handler(() => startQuickPlay(view.game));
    return h("button.button.primary", { type: "button", onclick }, _("Play a real game"));
  }
  const seats = view.players.map((player) => (player.bot ? `bot:${player.bot}` : "me"));
  const { game, options, visibility, turn_seconds } = view;
  const plan = { game, options, visibility, turn_seconds, seats, starter: "lot" };
  const onclick = handler(() => startMatch(plan));
  return h("button.button.primary", { type: "button", onclick }, _("Play again"));
}

/**
 * @param {Table} table
 * @param {Entry} entry
 * @param {View} after
 */
async function openResult(table, entry, after) {
  const { board, panels } = table;
  const over = Boolean(eventOf(entry, "ended"));
  const ended = await lastTable(table, entry, after);
  const revealed = ended ? board.reveal?.(ended) : undefined;
  const lookingBack = over || table.ended || entry.seq !== table.log.lastResult()?.seq;
  const leave = lookingBack
    ? h("button.button", { autofocus: true }, _("See the table"))
    : h("button.button.primary", { autofocus: true }, _("Next round"));
  const describe = () => [
    h(
      "p.why",
      null,
      whyWon(table, entry, after),
      " ",
      ended ? board.ending?.(ended, voiceAt(table)) : null,
    ),
    revealed &&
      h(
        "figure.reveal.felt",
        { "data-game": after.game },
        h(
          "div.row",
          null,
          revealed.cards.map((card) => h("span", null, board.card(card))),
        ),
        h("figcaption", null, revealed.caption),
      ),
    scoreboard(table, entry, after, ended),
    board.remark?.(entry),
    h(
      "div.buttons.result-tools",
      null,
      panels.draw((panel) => panel.resultTools?.(after)),
    ),
    panels.draw((panel) => panel.resultOffers?.(after)),
    !table.onShow &&
      h("form.buttons", { method: "dialog" }, leave, over && playAgain(table, after)),
  ];
  return openDialog(resultTitle(table, entry, after), describe, "result");
}

/** @type {(table: Table, entry: Entry, after: View) => string} */
const resultTitle = (table, entry, after) =>
  eventOf(entry, "ended") ? outcome(after, table.seat) : roundTitle(table, entry);

/** @type {MakePanel} */
export const panel = (table) => {
  const { log } = table;
  const readKey = `result:${table.id}`;
  const lastRead = () => Number(thisBrowser.get(readKey));
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let dialog;

  /** @type {(entry: Entry, after: View) => Promise<unknown>} */
  async function show(entry, after) {
    const opened = await openResult(table, entry, after);
    dialog?.close();
    dialog = opened;
    if (!table.onShow) dialog.closed.then(() => markRead(entry.seq));
    if (eventOf(entry, "ended")) return;
    if (table.onShow) setTimeout(dialog.close, ON_SHOW_MS);
    return dialog.closed;
  }

  /** @type {(entry: Entry, after: View) => unknown} */
  const onResult = (entry, after) =>
    unlessTyping(
      () => show(entry, after),
      () => toast(resultTitle(table, entry, after)),
    );

  /** @param {number} seq */
  const markRead = (seq) => thisBrowser.set(readKey, Math.max(seq, lastRead()));

  /** @param {Entry} entry */
  async function reopen(entry) {
    const after = [table.view, table.latestView].find(({ seq }) => seq === entry.seq);
    show(entry, after ?? (await get(`/matches/${table.id}`, { ...log.query, at: entry.seq })));
  }

  /** A result that came since this browser first saw the match, unless the reader has played on. */
  function openUnread() {
    const entry = log.lastResult();
    if (!lastRead()) return markRead(log.last);
    if (!entry || entry.seq <= lastRead() || new URLSearchParams(location.search).has("at")) return;
    const ownMoves = log.entries.filter(({ seat }) => seat !== null && seat === table.seat);
    if (ownMoves.every(({ seq }) => seq < entry.seq)) reopen(entry).catch(ignoreProblem);
  }

  /** @param {Entry} entry */
  const resultButton = (entry, kind = "button.button") =>
    h(kind, { onclick: handler(() => reopen(entry)) }, _("Result"));

  /** @param {Entry} entry */
  function inHistory(entry) {
    if (!hasResult(entry)) return null;
    const points = eventOf(entry, "tallied")?.points ?? [];
    const { who } = voiceAt(table);
    return [
      points.map((point) => h("p", null, who(point.seat), " ", pointLine(table, point))),
      !table.onShow && resultButton(entry, "button.button.small"),
    ];
  }

  function promptButtons() {
    const last = log.at(table.view.seq);
    if (!table.ended || table.onShow || !last || !hasResult(last)) return null;
    return [resultButton(last), playAgain(table, table.view)];
  }

  if (!table.onShow) openUnread();
  return { order: 95, onResult, promptButtons, inHistory };
};
