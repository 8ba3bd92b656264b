// Reads a form for a new table or tournament. A control adds its value, as JSON, to the plan if it
// has data-plan="key", or to the game's options if it has data-option="key".
import { fieldValue } from "./dom.js";
import { loadScript } from "./loading.js";

/** @import { ReadOptions } from "./types/board.js" */

/**
 * @param {HTMLFormElement} form
 * @param {"plan" | "option"} kind
 */
function valuesFor(form, kind) {
  const controls = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
  const marked = controls.filter((control) => kind in control.dataset);
  /** @param {HTMLInputElement | HTMLSelectElement} control */
  const read = (control) => {
    if (control.type === "number") return Number(control.value);
    return control.type === "checkbox" ? control.checked : JSON.parse(control.value);
  };
  return Object.fromEntries(marked.map((control) => [control.dataset[kind], read(control)]));
}

/** @param {HTMLFormElement} form */
export async function readPlan(form) {
  const { game, optionsScript } = form.dataset;
  const data = new FormData(form);
  /** @type {{ readOptions?: ReadOptions }} */
  const { readOptions } = optionsScript ? await loadScript(optionsScript) : {};
  return {
    game,
    visibility: fieldValue(form, "visibility"),
    options: { ...valuesFor(form, "option"), ...readOptions?.(data) },
    ...valuesFor(form, "plan"),
  };
}
