// A match's own page: the table, and every panel in js/panels/.
import { byId } from "../dom.js";
import { openTable } from "../table/open.js";
import { showClosedDoor } from "../table/waiting-room.js";

const { id, panels, closed } = byId("match").dataset;
const loading = Promise.all(panels.split(" ").filter(Boolean).map((name) => import(`../../${name}`)));

const table = closed === undefined && (await openTable(id));
if (table) {
  for (const panel of await loading) panel.mount(table);
  table.start();
} else {
  showClosedDoor(id);
}

// An invite pasted over this address changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
