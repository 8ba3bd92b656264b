// Turns the form into a match.
import { byId, find } from "../dom.js";
import { mount } from "../draw.js";
import { handler } from "../handlers.js";
import { startMatch } from "../new-match.js";
import { readPlan } from "../plan-form.js";
import { nameField } from "../player.js";

const form = find("#plan", HTMLFormElement);

form.onsubmit = handler(async () => {
  const chosen = new FormData(form);
  const seats = chosen
    .getAll("seat")
    .map((sitter, seat) => (sitter === "rival" ? chosen.get(`rival-${seat}`) : sitter))
    .filter(Boolean);
  await startMatch({ seats, starter: "lot", ...(await readPlan(form)) });
});

mount(byId("name"), nameField);
