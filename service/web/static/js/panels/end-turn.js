// "End my turn for me": when nothing else can be done, the turn ends after a moment.
import { h } from "../dom.js";
import { redrawSoon } from "../draw.js";
import { preferences } from "../table/preferences.js";
import { _ } from "../words.js";

/** @import { View } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

const TO_UNDO_MS = 3000;
const TO_READ_MS = 1500;

/** @type {MakePanel} */
export const panel = (table) => {
  const { board, move } = table;
  if (table.seat === null || !board.endsTurn) return;
  /** @type {{ timer: number, ms: number } | undefined} */
  let countdown;
  /** Only the tab in use counts down, or another would end a turn that this one is holding. */
  let movedHere = false;
  /** @type {string | undefined} */
  let lastPrompt;

  function stop() {
    clearTimeout(countdown?.timer);
    countdown = undefined;
    redrawSoon();
  }

  /** @param {View} view */
  function onView({ undo }) {
    if (move.prompt?.id === lastPrompt) return;
    lastPrompt = move.prompt?.id;
    stop();
    if (!move.prompt) return;
    const [action, ...others] = move.prompt.actions;
    const wanted = movedHere && preferences().end_turn_for_me;
    movedHere = false;
    if (!wanted || others.length || !board.endsTurn?.(action)) return;
    const ms = undo ? TO_UNDO_MS : TO_READ_MS;
    const end = () => (preferences().end_turn_for_me ? move.play(action) : stop());
    countdown = { timer: setTimeout(end, ms), ms };
  }

  function onSend() {
    movedHere = true;
    stop();
  }

  const promptButtons = () =>
    countdown &&
    h(
      "button.button.countdown",
      { onclick: stop, style: { "--time": `${countdown.ms}ms` } },
      h("span.two-lines", null, _("Wait"), h("small", null, _("Ending your turn…"))),
    );

  return { order: 7, onView, onSend, promptButtons };
};
