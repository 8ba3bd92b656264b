// What follows from all that the viewer has seen: Herbalism's notebook, and Artichokes' clean draw.
import { h, useStyles } from "../dom.js";
import { percent } from "../figures.js";
import { follow } from "../notebook/reading.js";
import { _ } from "../words.js";

function mountCleanDraw(table) {
  useStyles("css/notebook.css");
  let page;
  const refresh = follow(table, () => ({}), (answer) => {
    page = answer;
    table.redraw();
  });
  table.on("view", (view) => view.table && view.seat !== null && refresh());
  table.seatExtras.push((seat, view) => {
    if (!page?.clean_draw || seat !== page.seat || seat !== view.seat) return null;
    const figure = percent(page.clean_draw.chance);
    const chance = page.clean_draw.exact || /^[<>]/.test(figure) ? figure : `≈${figure}`;
    const title = _("The chance of drawing no artichoke, if the turn ended now");
    return h("span.clean-draw", { title }, h("b", null, chance), " ", h("small", null, _("Clean draw")));
  });
}

function mountNotebook(table) {
  let notebook;
  const onOpen = async () => {
    notebook ??= import("../notebook/herbalism.js").then(({ notebookIn }) => notebookIn(panel, table));
    (await notebook).refresh();
  };
  const panel = table.addTab({ id: "notebook", title: _("Notebook"), order: 20, onOpen });
}

export function mount(table) {
  const { game, options } = table.view;
  if (game === "artichokes") mountCleanDraw(table);
  else if (options.notebook) mountNotebook(table);
}
