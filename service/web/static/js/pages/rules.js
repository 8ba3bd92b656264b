// A game's rules page. Where it has an element `#help`, that shows the table's own card help.
import { mount } from "../draw.js";
import { loadBoard } from "../games.js";
import { wireStartButtons } from "../new-match.js";

wireStartButtons();

const help = document.getElementById("help");
if (help) {
  const board = await loadBoard(document.body.dataset.game ?? "");
  mount(help, () => board.helpList?.());
}
