// Turns the form into a plan. A control with data-plan="key" adds its value, as JSON, to the plan.
import { attempt, toast } from "../dialogs.js";
import { byId } from "../dom.js";
import { nameField } from "../player.js";
import { startMatch } from "../start.js";
import { _ } from "../words.js";

const form = byId("plan");
const { game } = form.dataset;

function herbalismOptions(data) {
  return {
    actions: data.get("level") ? data.get("level").split(" ") : data.getAll("test"),
    notebook: data.has("notebook"),
    predictions: data.has("predictions"),
    tie: data.has("playoff") ? "playoff" : "shared",
  };
}

function showTests() {
  if (game === "herbalism") byId("tests").hidden = form.elements.level.value !== "";
}

form.onsubmit = attempt(async () => {
  const data = new FormData(form);
  const options = {
    target_score: Number(data.get("target_score")),
    ...(game === "herbalism" && herbalismOptions(data)),
  };
  if (options.actions?.length === 0) return toast(_("Choose at least one test."));
  const plan = { game, options, seats: data.getAll("seat").filter(Boolean), visibility: data.get("visibility") };
  for (const control of form.querySelectorAll("[data-plan]")) plan[control.dataset.plan] = JSON.parse(control.value);
  await startMatch(plan);
});

form.onchange = showTests;
addEventListener("pageshow", showTests);
byId("name").append(nameField());
