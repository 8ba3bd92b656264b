// Turns the form into a tournament.
import { byId, fieldValue, find } from "../dom.js";
import { mount } from "../draw.js";
import { handler } from "../handlers.js";
import { startMatch } from "../new-match.js";
import { readPlan } from "../plan-form.js";
import { nameField } from "../player.js";

const form = find("#plan", HTMLFormElement);

form.onsubmit = handler(async () => {
  const start = fieldValue(form, "starts_at");
  const terms = {
    ...(await readPlan(form)),
    name: fieldValue(form, "title"),
    format: fieldValue(form, "format"),
    starts_at: start ? new Date(start).toISOString() : null,
  };
  await startMatch(terms, "/tournaments", "/t");
});

mount(byId("name"), nameField);
