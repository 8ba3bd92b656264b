// The rules page shows the same card help as the table.
import { byId, draw } from "../dom.js";
import { wireQuickPlay } from "../start.js";

const { helpList } = await import(`../games/${byId("help").dataset.game}-cards.js`);
draw(byId("help"), helpList());
wireQuickPlay();
