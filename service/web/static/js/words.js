// The server puts each message into the reader's language as it serves a script.

export const language = document.documentElement.lang;

/** Fill in a message's %(name)s parameters. With elements among them, the result is a list. */
export function _(message, params = {}) {
  const parts = message.split(/%\((\w+)\)s/).map((part, index) => (index % 2 ? params[part] : part));
  return parts.some((part) => typeof part === "object") ? parts : parts.join("");
}

/** "a, b and c", of strings or elements. */
export function listed(items) {
  const parts = new Intl.ListFormat(language).formatToParts(items.map((item, index) => `${index}`));
  return parts.map(({ type, value }) => (type === "element" ? items[value] : value));
}

export const cardCount = (count) => (count === 1 ? _("1 card") : _("%(count)s cards", { count }));

export const gameTitle = (game) => (game === "herbalism" ? _("Herbalism") : "Abandon All Artichokes");

export const botTitle = (level) =>
  ({ easy: _("Easy bot"), normal: _("Normal bot"), hard: _("Hard bot") })[level];
