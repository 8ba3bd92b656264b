// Something to hand on: by the device's share sheet, by the clipboard, as text, and as a QR code.
import { call, ignoreProblem } from "./api.js";
import { openDialog, toast } from "./dialogs.js";
import { h, icon } from "./dom.js";
import { redraw } from "./draw.js";
import { _ } from "./words.js";

/** @typedef {{ link: string, image?: string }} Shared */
/** @typedef {{ text?: string, url?: string }} Message */

/** The reader closed the sheet, or it is open already. */
const NO_FAILURE = ["AbortError", "InvalidStateError"];

/**
 * A link for other people. The reader may have come by an address that only this machine knows.
 * @param {string} path
 */
export const linkFor = (path) =>
  (document.documentElement.dataset.origin || location.origin) + path;

export const hasShareSheet = () => Boolean(navigator.share);

/** @type {(value: string, label: string, tag?: string) => ReturnType<typeof h>} */
const field = (value, label, tag = "input") =>
  h(tag, {
    value,
    readonly: true,
    rows: tag === "textarea" && 6,
    "aria-label": label,
    onfocus: ({ target }) => target.select(),
  });

/** @param {Message} message */
const copyLabel = ({ text }) => (text ? _("Copy") : _("Copy link"));

/** @param {Message} message */
async function copy({ text, url }) {
  const all = [text, url].filter(Boolean).join("\n");
  try {
    await navigator.clipboard.writeText(all);
    toast(text ? _("Copied.") : _("Link copied."));
  } catch {
    // Browsers keep the clipboard from pages served over plain HTTP, as on a home network.
    openDialog(copyLabel({ text }), () =>
      text ? field(all, _("Text to copy"), "textarea") : field(all, _("Link")),
    );
  }
}

/**
 * By the share sheet, or else the clipboard, or else a dialog. Call it straight from a press.
 * @param {Message} message
 */
export async function share({ text, url }) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    if (!NO_FAILURE.includes(/** @type {Error} */ (error).name)) await copy({ text, url });
  }
}

/**
 * What a button that calls `share` should say.
 * @param {Message} [message]
 */
export const shareLabel = (message = {}) => (hasShareSheet() ? _("Share") : copyLabel(message));

/**
 * The link at once. Its QR code is added when it comes, if it does.
 * @param {string} link
 */
export function withQrCode(link) {
  /** @type {Shared} */
  const shared = { link };
  /** @type {Promise<{ image: string }>} */
  const code = call("POST", "/qr", { link });
  code.then(({ image }) => {
    shared.image = image;
    redraw();
  }, ignoreProblem);
  return shared;
}

/**
 * @param {Shared} shared
 * @param {string} label
 */
export function shareBox({ link: url, image }, label) {
  return h(
    "div.share",
    null,
    h(
      "div",
      null,
      h("label.field", null, label, field(url, label)),
      h("button.button.primary", { onclick: () => share({ url }) }, icon("link"), shareLabel()),
      // A computer's share sheet may have no way to copy.
      hasShareSheet() && h("button.button", { onclick: () => copy({ url }) }, _("Copy link")),
    ),
    // Last, so that the button does not move when it comes.
    image && h("img", { src: image, alt: _("The link as a QR code"), width: 168, height: 168 }),
  );
}
