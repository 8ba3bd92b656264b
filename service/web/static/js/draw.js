// The one way in which a page changes: state lives in plain variables, a function describes the
// screen from them, and `redraw` changes only the elements that differ. An element that stays
// keeps its focus, its typed text and its scroll position.
/** @import { Content, Description, Props } from "./types/dom.js" */

const SVG = "http://www.w3.org/2000/svg";
/** Not attributes: `key` is ours, and a field's own state is set after its children exist. */
const NOT_ATTRIBUTES = ["key", "value", "checked"];

/** @type {Map<Element, { describe: () => Content, after?: () => void }>} */
const mounted = new Map();
/** @type {WeakMap<Element, Map<string, ChildNode>>} */
const drawnChildren = new WeakMap();
/** @type {WeakMap<Element, Props>} */
const drawnProps = new WeakMap();
let drawing = false;
let outdated = false;

/**
 * Fill an empty element, and keep it up to date for as long as it is in the page.
 * @param {Element} element
 * @param {() => Content} describe
 * @param {() => void} [after] Runs after each redraw.
 */
export function mount(element, describe, after) {
  mounted.set(element, { describe, after });
  redraw();
}

/** Bring the whole page up to date, at once. Call it after changing any state. */
export function redraw() {
  outdated = true;
  // Removing a focused field fires its handlers, which may call this again.
  if (drawing) return;
  drawing = true;
  while (outdated) {
    outdated = false;
    for (const [element, { describe, after }] of mounted) {
      if (!element.isConnected) mounted.delete(element);
      else {
        isolated(() => {
          patchChildren(element, describe());
          after?.();
        });
      }
    }
  }
  drawing = false;
}

/** Redraw when the code that is running has finished, so that several changes share the work. */
export function redrawSoon() {
  outdated = true;
  queueMicrotask(() => outdated && redraw());
}

/**
 * Fill an empty element with what will never change.
 * @param {Element} element
 * @param {Content} content
 */
export const drawOnce = (element, content) => patchChildren(element, content);

/**
 * Run something whose failure must not spread. The error goes to the console.
 * @template T
 * @param {() => T} work
 * @param {T} [fallback]
 */
export function isolated(work, fallback) {
  try {
    return work();
  } catch (error) {
    reportError(error);
    return fallback;
  }
}

/**
 * Each child under its identity: its key, or else its place, which counts the children that draw
 * nothing. So `cond && h(…)` can come and go without disturbing its siblings.
 * @param {Content} content
 * @param {string} path
 * @param {Map<string, Description | string>} found
 */
function identify(content, path = "", found = new Map()) {
  if (Array.isArray(content)) {
    for (const [index, child] of content.entries()) {
      const key = isDescription(child) ? child.props.key : undefined;
      identify(child, key === undefined ? `${path}/${index}` : `${path}/=${key}`, found);
    }
  } else if (isDescription(content)) {
    const identity = `${path}<${content.tag}`;
    if (found.has(identity)) reportError(Error(`Two siblings have the key ${content.props.key}.`));
    found.set(identity, content);
  } else if (typeof content === "number" || (typeof content === "string" && content)) {
    found.set(path, String(content));
  }
  return found;
}

/**
 * @param {Content} content
 * @returns {content is Description}
 */
function isDescription(content) {
  return typeof content === "object" && content !== null && "tag" in content;
}

/**
 * @param {Element} parent
 * @param {Content} content
 */
function patchChildren(parent, content) {
  const wanted = identify([content]);
  /** @type {Map<string, ChildNode>} */
  const nodes = drawnChildren.get(parent) ?? new Map();
  drawnChildren.set(parent, nodes);
  for (const [identity, node] of nodes) {
    if (wanted.has(identity)) continue;
    nodes.delete(identity);
    node.remove();
  }
  let next = parent.firstChild;
  for (const [identity, child] of wanted) {
    isolated(() => {
      const node = nodes.get(identity) ?? create(child, parent);
      nodes.set(identity, node);
      if (typeof child !== "string") patchElement(/** @type {HTMLElement} */ (node), child);
      else if (node.nodeValue !== child) node.nodeValue = child;
      // Moving an element takes its focus away, so the others are moved around it instead.
      if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
      else insert(parent, node, next);
    });
  }
}

/**
 * @param {Description | string} child
 * @param {Element} parent
 */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * Like `insertBefore`, but an element that moves is left scrolled as it was.
 * @param {Element} parent
 * @param {ChildNode} node
 * @param {ChildNode | null} next
 */
function insert(parent, node, next) {
  const moving = node.isConnected && node instanceof Element;
  const scrolled = (moving ? [node, ...node.querySelectorAll("*")] : [])
    .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }))
    .filter(({ left, top }) => left || top);
  parent.insertBefore(node, next);
  for (const { element, left, top } of scrolled) element.scrollTo(left, top);
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Description} description
 */
function patchElement(element, { props, children }) {
  const before = drawnProps.get(element) ?? {};
  if (props === before) return; // the very description that it shows
  drawnProps.set(element, props);
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] === before[name] || NOT_ATTRIBUTES.includes(name)) continue;
    if (name === "style") patchStyles(element, props.style, before.style);
    else if (name.startsWith("on")) Reflect.set(element, name, props[name] ?? null);
    else patchAttribute(element, name, props[name]);
  }
  patchChildren(element, children);
  if (props.checked !== before.checked) Reflect.set(element, "checked", Boolean(props.checked));
  if (props.value !== before.value) patchValue(element, String(props.value ?? ""));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function patchAttribute(element, name, value) {
  if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Props["style"]} styles
 * @param {Props["style"]} before
 */
function patchStyles(element, styles = {}, before = {}) {
  for (const name of Object.keys({ ...before, ...styles })) {
    element.style.setProperty(name, String(styles[name] ?? ""));
  }
}

/**
 * @param {Element} element
 * @param {string} value
 */
function patchValue(element, value) {
  const isField = element.matches("input, textarea, select");
  if (!isField) element.setAttribute("value", value);
  // Writing even the same text would break off a character that an input method is composing.
  else if (Reflect.get(element, "value") !== value) Reflect.set(element, "value", value);
}
