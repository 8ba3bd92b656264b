// One line of the account page's lists.
import { h } from "../dom.js";

/** `button` is [label, handler]. */
export const row = (title, note, [label, onclick], ...more) =>
  h("li", null,
    h("span.who", null, h("bdi", null, title), note && h("small", null, note)),
    h("button.button.small", { onclick, "aria-label": `${label}: ${title}` }, label),
    more);
