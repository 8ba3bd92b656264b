// Messages. The server puts each into the reader's language as it serves a script.
/** @import { Content } from "./types/dom.js" */
/** @typedef {Record<string, string | number>} Words */

export const language = document.documentElement.lang;

const LIST = new Intl.ListFormat(language);

/**
 * @param {string} message
 * @param {Record<string, Content>} params
 */
function fill(message, params) {
  const parts = message
    .split(/%\((\w+)\)s/)
    .map((part, index) => (index % 2 ? params[part] : part));
  return parts.some((part) => typeof part === "object") ? parts : parts.join("");
}

/**
 * @overload
 * @param {string} message
 * @param {Words} [params]
 * @returns {string}
 */
/**
 * @overload
 * @param {string} message
 * @param {Record<string, Content>} params
 * @returns {Content}
 */
/**
 * A message with its %(name)s parameters filled in. It is a string if they are all plain text.
 * @param {string} message
 * @param {Record<string, Content>} [params]
 * @returns {Content}
 */
export function _(message, params = {}) {
  return fill(message, params);
}

/**
 * @overload
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Words} [params]
 * @returns {string}
 */
/**
 * @overload
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, Content>} params
 * @returns {Content}
 */
/**
 * A message in the form that suits a number, which is its parameter `count`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, Content>} [params]
 * @returns {Content}
 */
export function ngettext(singular, plural, count, params = {}) {
  return fill(count === 1 ? singular : plural, { count, ...params });
}

/**
 * "a, b and c"
 * @template {Content} T
 * @param {T[]} items
 */
export function listed(items) {
  const parts = LIST.formatToParts([...items.keys()].map(String));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

/** @param {number} count */
export const cardCount = (count) => ngettext("%(count)s card", "%(count)s cards", count);

/** @param {string} day Such as 2026-03-01, which is the same day in every time zone. */
export const dayName = (day) =>
  new Date(day).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });

export const siteName = document.body.dataset.site;
