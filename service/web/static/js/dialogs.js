// Things that appear over the page.
import { Problem } from "./api.js";
import { byId, h, icon } from "./dom.js";
import { _ } from "./words.js";

let fading;

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => byId("toast").replaceChildren(), 5000);
}

/** An event handler that runs once at a time, and tells the reader if the server refuses. */
export function attempt(work) {
  let busy = false;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await work(event);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      toast(error.message);
    } finally {
      busy = false;
    }
  };
}

/** Open a dialog. Its `closed` resolves to the value that it was closed with. */
export function openDialog(title, ...content) {
  const onclick = () => dialog.close();
  const dialog = h("dialog.sheet", { "aria-label": title },
    h("h2", null, title),
    content,
    h("button.dismiss", { "aria-label": _("Close"), onclick }, icon("close")));
  dialog.closed = new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export async function confirmed({ title, text, yes }) {
  const dialog = openDialog(title, h("p", null, text),
    h("form.buttons", { method: "dialog" },
      h("button.button", null, _("Not yet")),
      h("button.button.primary", { value: "yes", autofocus: true }, yes)));
  return (await dialog.closed) === "yes";
}
