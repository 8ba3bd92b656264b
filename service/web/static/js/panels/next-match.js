// Once this match wants nothing more, the way to the most urgent one that does.
import { get } from "../api.js";
import { h } from "../dom.js";
import { ignoreProblem } from "../poll.js";
import { _ } from "../words.js";

export function mount(table) {
  if (table.seat === null) return;
  let next, wasAsked = true;

  const look = () => get("/me/matches").then(({ matches }) => {
    next = matches.find((match) => match.your_turn && match.id !== table.id);
    table.redraw();
  }, ignoreProblem);

  table.on("view", (view) => {
    if (!table.live) return;
    if (wasAsked && !view.prompt) look();
    wasAsked = Boolean(view.prompt);
  });
  document.addEventListener("visibilitychange", () => document.hidden || wasAsked || look());
  table.promptExtras.push((view) =>
    next && !view.prompt && h("a.button.primary", { href: `/m/${next.id}` }, _("Next match")));
}
