// The coach at a lesson's table: one idea at a time in the prompt, and then the move that uses it.
import { h } from "../dom.js";
import { loadStyles } from "../loading.js";
import { thisTab } from "../storage.js";
import { isSame } from "../table/move.js";
import { _ } from "../words.js";

/** @import { Page, Step } from "../types/learning.js" */
/** @import { Guide, MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = async (table) => {
  const { board, move } = table;
  if (!board.loadLesson) return;
  const { steps, closing } = await board.loadLesson();
  await loadStyles("static/css/learning.css");
  const readKey = `lesson:${table.id}`;
  const pages = steps.flatMap((step) => [...(step.before ?? []), step]);
  /** How many pages the learner has got past. */
  let read = Number(thisTab.get(readKey));

  /** The step that is being asked. There is none once a move has left the lesson's path. */
  function currentStep() {
    const { log, seat, view } = table;
    const made = log.entries.filter((entry) => entry.seat === seat && entry.seq <= view.seq);
    const isOnPath = made.every(({ action }, n) => isSame(action ?? {}, steps[n]?.action ?? {}));
    return isOnPath && move.prompt ? steps[made.length] : undefined;
  }

  /** @param {Step} step */
  function pageOf(step) {
    const last = pages.indexOf(step);
    return pages[Math.min(Math.max(read, last - (step.before?.length ?? 0)), last)];
  }

  /** @param {Page} page */
  function turnPast(page) {
    read = pages.indexOf(page) + 1;
    thisTab.set(readKey, read);
    move.clear();
  }

  /** @returns {Guide | undefined} */
  function guide() {
    const step = currentStep();
    if (!step) return;
    const page = pageOf(step);
    const said = { headline: page.title, barsUndo: true };
    if (page !== step) return { ...said, line: page.text ?? "", allows: () => false };
    /** @param {string} key */
    const why = (key) => step.wrong?.[key] ?? step.otherwise;
    return {
      ...said,
      line: step.text ?? "",
      allows: (action) =>
        step.unaided ? action.type === step.action.type : isSame(action, step.action),
      objection: step.unaided ? undefined : why,
      correction: (action) =>
        isSame(action, step.action) ? undefined : why(board.touches(action)[0][0]),
    };
  }

  function promptButtons() {
    const step = currentStep();
    const page = step && pageOf(step);
    if (!page || page === step) return null;
    const key = pages.indexOf(page);
    if (!page.answers)
      return h("button.button.primary", { key, onclick: () => turnPast(page) }, _("Next"));
    return page.answers.map(({ label, wrong }, index) =>
      h(
        "button.button.answer",
        { key: `${key}/${index}`, onclick: () => (wrong ? move.object(wrong) : turnPast(page)) },
        label,
      ),
    );
  }

  let lastSaid = "";
  /** With large text the page scrolls, and the end of the prompt would be below the screen. */
  function followPrompt() {
    const prompt = document.getElementById("prompt");
    if (!prompt || prompt.textContent === lastSaid) return;
    lastSaid = prompt.textContent ?? "";
    prompt.scrollIntoView({ block: "nearest" });
  }

  /** By this, learning.css also makes the prompt taller and points at the table. */
  function bar() {
    queueMicrotask(followPrompt); // once this has been drawn
    const step = currentStep();
    const page = step && pageOf(step);
    const done = page ? pages.indexOf(page) : Math.min(read, pages.length);
    return h("progress.lesson", {
      value: table.ended ? pages.length : done,
      max: pages.length,
      "aria-label": _("Lesson"),
      "data-aided": Boolean(step && page === step && !step.unaided),
      "data-points-at": page?.place,
    });
  }

  return {
    order: 1,
    guide,
    bar,
    promptButtons,
    resultOffers: () => table.ended && h("p.closing", null, closing),
    onSend() {
      const step = currentStep();
      if (step) read = pages.indexOf(step) + 1;
    },
  };
};
