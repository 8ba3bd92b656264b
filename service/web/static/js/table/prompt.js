// The bar that says whose move it is and what is wanted.
import { h, icon } from "../dom.js";
import { avatar, seatName, shortName } from "../seats.js";
import { _, listed } from "../words.js";
import { outcome } from "./outcome.js";

/** @import { Button, Choice } from "../types/board.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @returns {Choice}
 */
const choiceOf = ({ view, move }) => ({
  view,
  touched: move.picks.map((pick) => pick.key),
  next: move.next(),
  actions: move.actions,
});

/** @param {Table} table */
export function headline(table) {
  const { view, move } = table;
  if (table.ended) return outcome(view, table.seat);
  if (view.status === "open") return _("Waiting for players");
  if (move.state === "unsent") {
    return move.mayHaveArrived
      ? _("Your move may not have arrived.")
      : _("Your move was not sent.");
  }
  if (move.state === "sending") return _("Sending…");
  if (move.state === "sent") return _("Done.");
  const guided = !move.picks.length && table.panels.guide?.headline;
  if (move.prompt) return guided || table.board.wanted(choiceOf(table));
  if (!view.waiting_for.length) return _("The round is over.");
  const names = view.waiting_for.map((seat) => shortName(view, seat));
  return _("Waiting for %(who)s", { who: listed(names).join("") });
}

/**
 * @param {Table} table
 * @param {string} key
 * @returns {Button | undefined}
 */
function buttonFor(table, key) {
  const [kind, number] = key.split("/");
  if (kind !== "seat") return table.board.button?.(key, choiceOf(table));
  const seat = Number(number);
  return { label: [avatar(seat), h("bdi", null, seatName(table.view, seat))] };
}

/** @param {Table} table */
function choices(table) {
  const { move } = table;
  if (move.state === "unsent") {
    return h("button.button.primary", { onclick: () => move.send() }, _("Send again"));
  }
  return move.next().map((key) => {
    const button = buttonFor(table, key);
    if (!button) return null;
    const { label, detail, primary, note } = button;
    return h(
      primary ? "button.button.primary" : "button.button",
      { key, ...move.touchable(key, { note }) },
      detail ? h("span.two-lines", null, label, h("small", null, detail)) : label,
    );
  });
}

/** @param {Table} table */
function undoButton({ view: { undo }, move, panels }) {
  if (!undo || move.state !== "building" || panels.guide?.barsUndo) return null;
  // With its own key it is a new button for each move, which a double tap does not reach.
  return h("button.button.undo", { key: undo.seq, onclick: () => move.undo(undo.seq) }, _("Undo"));
}

/** @param {Table} table */
function secondLine(table) {
  const { note, prompt, state } = table.move;
  if (state === "unsent") return _("It is safe to send it again: it counts only once.");
  if (!note && (!prompt || state !== "building")) return null;
  if (!note) return table.panels.guide?.line ?? table.board.hint?.(choiceOf(table));
  return [
    note.title && h("b", null, note.title),
    " ",
    note.rule && [h("strong.rule", null, note.rule), " "],
    note.text,
  ];
}

/** @param {Table} table */
export function promptBar(table) {
  const { move, panels } = table;
  const canCancel = move.picks.length > 0 && move.state === "building";
  return h(
    "section.prompt",
    {
      id: "prompt",
      "aria-label": _("What is happening"),
      "data-state": move.prompt ? move.state : "waiting",
    },
    h(
      "div.wanted",
      { "aria-live": "polite" },
      h("h2", null, headline(table)),
      h("p", null, secondLine(table)),
    ),
    h(
      "div.buttons",
      null,
      undoButton(table),
      choices(table),
      panels.draw((panel) => panel.promptButtons?.()),
    ),
    canCancel &&
      h(
        "button.dismiss",
        { "aria-label": _("Cancel"), title: _("Cancel"), onclick: () => move.clear() },
        icon("close"),
      ),
    // In a corner of its own, where no button that makes a move can arrive under the finger.
    table.canSkipAhead &&
      h(
        "button.dismiss.skip",
        { "aria-label": _("Skip ahead"), title: _("Skip ahead"), onclick: () => table.skipAhead() },
        icon("last"),
      ),
  );
}
