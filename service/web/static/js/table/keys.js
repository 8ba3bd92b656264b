// Playing by keyboard: focus follows what is lit, arrows move within it, Escape starts again.

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Whether a key press belongs to something other than the table. */
export const elsewhere = () =>
  document.querySelector("dialog[open]") || document.activeElement.matches("input, select, textarea, [role=tab]");

const atTheTable = () => !elsewhere() && document.activeElement.matches("body, #board *, #prompt *");

export function mountKeys(table) {
  const lit = () => [...document.querySelectorAll("[data-lit]")];
  let byKeyboard = false;

  function follow() {
    if (!byKeyboard || !atTheTable() || document.activeElement.matches("[data-lit], .pile")) return;
    if (table.move.note && !table.move.picks.length) return;
    (document.querySelector("[data-key=go]") ?? lit()[0])?.focus();
  }

  addEventListener("pointerdown", () => (byKeyboard = false));
  addEventListener("keydown", (event) => {
    byKeyboard = true;
    if (!atTheTable() || !table.live || event.altKey || event.metaKey) return;
    if (event.key === "Escape") table.move.clear();
    const choices = lit();
    if (!STEPS[event.key] || !choices.length) return;
    event.preventDefault();
    const at = choices.indexOf(document.activeElement);
    choices.at(at < 0 ? 0 : (at + STEPS[event.key]) % choices.length).focus();
  });
  table.on("draw", follow);
}
