// Turns the form into a match.
import { byId, find } from "../dom.js";
import { mount } from "../draw.js";
import { handler } from "../handlers.js";
import { startMatch } from "../new-match.js";
import { readPlan } from "../plan-form.js";
import { nameField } from "../player.js";

const form = find("#plan", HTMLFormElement);

form.onsubmit = handler(async () => {
  const seats = new FormData(form).getAll("seat").filter(Boolean);
  await startMatch({ seats, starter: "lot", ...(await readPlan(form)) });
});

mount(byId("name"), nameField);
