// Reporting a name or a message, on pages that the server has drawn.
import { asProblem, post } from "../api.js";
import { openDialog, toast } from "../dialogs.js";
import { findAll, h } from "../dom.js";
import { redraw } from "../draw.js";
import { handler } from "../handlers.js";
import { thisTab } from "../storage.js";
import { _ } from "../words.js";

const LONGEST_NOTE = 300;

/** @param {HTMLElement} button */
function ask(button) {
  const { report: path = "", body = "{}", words } = button.dataset;
  const draftKey = `report:${path}:${body}`;
  let note = thisTab.get(draftKey);
  // Shown in the dialog, since a toast would lie behind it.
  let refusal = "";

  /** @param {string} text */
  function write(text) {
    note = text;
    thisTab.set(draftKey, note);
    redraw();
  }

  const onsubmit = handler(async () => {
    try {
      await post(path, { ...JSON.parse(body), note: note.trim() || null });
    } catch (error) {
      refusal = asProblem(error).message;
      return;
    }
    write("");
    dialog.close();
    toast(_("Reported. The site's host will see it."));
  });

  const dialog = openDialog(_("Report to the site's host"), () =>
    h(
      "form.report",
      { onsubmit },
      h("blockquote", { dir: "auto" }, words),
      h("p.muted", null, _("Only whoever runs this site sees a report, and who made it.")),
      h(
        "label.field",
        null,
        _("What is wrong? (optional)"),
        h("input", {
          value: note,
          oninput: ({ target }) => write(target.value),
          maxlength: LONGEST_NOTE,
          autocomplete: "off",
        }),
      ),
      refusal && h("p.notice", { role: "alert" }, refusal),
      h("button.button.primary", null, _("Send the report")),
    ),
  );
}

for (const button of findAll("[data-report]")) button.onclick = () => ask(button);
