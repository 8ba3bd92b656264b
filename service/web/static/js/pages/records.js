// Importing a record that is chosen, or dropped anywhere on the page.
import { Problem, post } from "../api.js";
import { attempt } from "../dialogs.js";
import { byId } from "../dom.js";
import { ensurePlayer } from "../player.js";
import { _ } from "../words.js";

const [input, zone, verdict] = ["file", "drop", "verdict"].map(byId);
const most = Number(input.dataset.most);

function say(text, warning = false) {
  verdict.textContent = text;
  verdict.classList.toggle("warning", warning);
}

const open = attempt(async ([file]) => {
  if (!file) return;
  if (file.size > most) return say(_("A record is at most %(most)s MiB.", { most: most / 2 ** 20 }), true);
  say(_("Checking every move…"));
  try {
    await ensurePlayer();
    location.assign(`/m/${(await post("/imports", file)).id}?at=1`);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    say(error.message, true);
  }
});

input.onchange = () => {
  open([...input.files]);
  input.value = ""; // so that the same file can be chosen again, once mended
};
for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    event.preventDefault();
    zone.classList.toggle("over", type === "dragover");
    if (type === "drop") open(event.dataTransfer.files);
  });
}
