// What follows from all that the viewer has seen. The game's board says how it looks.
import { loadScript } from "../loading.js";
import { NotebookPages } from "../notebook/pages.js";
import { lazy } from "../table/lazy.js";
import { _ } from "../words.js";

/** @import { MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = (table) => {
  const parts = table.board.notebook;
  if (!parts || !table.game.features.includes("notebook")) return;
  if (parts.isOn && !parts.isOn(table.view.options)) return;
  const pages = new NotebookPages(table);

  const content = lazy(async () => {
    /** @type {Promise<typeof import("../notebook/tab.js")>} */
    const script = loadScript("static/js/notebook/tab.js");
    const [{ notebookTab }, drawing] = await Promise.all([script, parts.loadTab?.()]);
    return drawing && notebookTab(table, pages, drawing);
  });

  return {
    order: 20,
    tab: parts.loadTab && {
      id: "notebook",
      icon: "notebook",
      title: () => _("Notebook"),
      draw: () => content.value?.draw(),
      onOpen: () =>
        Promise.all([pages.fetch(), content.load().then(() => content.value?.onOpen())]),
    },
    onView: () => Promise.all([pages.follow(), content.value?.onView()]),
    notebookPage() {
      const { page } = pages;
      // Until the next page comes, the last will do, unless it is of another round or other eyes.
      return page?.round === table.view.round && page.seat === table.view.seat ? page : undefined;
    },
  };
};
