// Importing a record that is chosen, or dropped anywhere on the page.
import { asProblem, postOnce } from "../api.js";
import { art, byId, h } from "../dom.js";
import { mount, redraw } from "../draw.js";
import { ensurePlayer } from "../player.js";
import { _ } from "../words.js";

/** @import { FieldEvent } from "../types/dom.js" */

const root = byId("import");
const mostBytes = Number(root.dataset.mostBytes);

let checking = false;
let fault = "";
let dragging = false;

const TOO_BIG = _("This file is too big to be a Potager record.");

/**
 * A folder can be dropped too, and sending one fails as if the signal were lost.
 * @param {File} file
 */
const isReadable = (file) => file.arrayBuffer().then(Boolean, () => false);

/** @param {File} file */
async function upload(file) {
  if (file.size > mostBytes) return TOO_BIG;
  if (!(await isReadable(file)))
    return _("This could not be read as a file. Choose the record that you downloaded.");
  try {
    await ensurePlayer();
    /** @type {{ id: string }} */
    const { id } = await postOnce("/imports", file);
    location.assign(`/m/${id}?at=1`);
    return "";
  } catch (error) {
    const { status, message } = asProblem(error);
    // A proxy may refuse it too, with no words of ours.
    return status === 413 ? TOO_BIG : message;
  }
}

/** @param {File | undefined} file */
async function openRecord(file) {
  if (!file || checking) return;
  checking = true;
  fault = "";
  redraw();
  fault = await upload(file);
  checking = false;
  redraw();
}

/** @param {FieldEvent} event */
function onchange({ target }) {
  openRecord(target.files?.[0]);
  target.value = ""; // so that the same file can be chosen again, once mended
}

mount(root, () => [
  h(
    "label.drop.sheet",
    { "data-over": dragging },
    art("watering-can"),
    h("span", null, _("Drop a record here")),
    h("span.button.primary", null, _("Choose a file")),
    h("input", { type: "file", accept: ".json,application/json", onchange }),
  ),
  h(
    fault ? "p.notice.warning" : "p.notice",
    { id: "verdict", role: "status" },
    checking ? _("Checking every move…") : fault,
  ),
]);

for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    event.preventDefault();
    dragging = type === "dragover";
    redraw();
    if (type === "drop") openRecord(event.dataTransfer?.files[0]);
  });
}
