// A match's own page: the table, and the panels that the server lists for it.
import { byId } from "../dom.js";
import { closedTable } from "../table/joining.js";
import { openTable, showInstead } from "../table/open.js";

const { id = "", panels = "", seq, closed } = byId("table-page").dataset;

// An invite pasted over this address changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

if (closed === undefined) await openTable(id, panels.split(" "), { seq: Number(seq) });
else showInstead(await closedTable(id));
