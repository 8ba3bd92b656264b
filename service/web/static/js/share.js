// A link to hand on: as text, by the clipboard, and as a QR code.
import { call } from "./api.js";
import { openDialog, toast } from "./dialogs.js";
import { h, icon } from "./dom.js";
import { _ } from "./words.js";

const linkField = (link, label) =>
  h("input", { value: link, readonly: true, "aria-label": label, onfocus: ({ target }) => target.select() });

export async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link);
    toast(_("Link copied."));
  } catch {
    // Browsers keep the clipboard from pages served over plain HTTP, as on a home network.
    openDialog(_("Copy link"), linkField(link, _("Link")));
  }
}

export async function shareBox(link, label) {
  const { image } = await call("POST", "/qr", { link });
  return h("div.share", null,
    h("img", { src: image, alt: _("The link as a QR code"), width: 168, height: 168 }),
    h("div", null,
      h("label.field", null, label, linkField(link, label)),
      h("button.button.primary", { onclick: () => copyLink(link) }, icon("link"), _("Copy link"))));
}
