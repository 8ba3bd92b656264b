// A day's puzzle. The page is made by the server, so Back loads it afresh.
import { findAll } from "../dom.js";
import { handler } from "../handlers.js";
import { startMatch } from "../new-match.js";

for (const button of findAll("#start")) {
  const { day } = button.dataset;
  button.onclick = handler(() => startMatch({ day }, `/puzzles/${document.body.dataset.game}`));
}
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
