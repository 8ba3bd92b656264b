// Building the page. Strings only ever become text nodes, so a name cannot be markup.

const SVG = "http://www.w3.org/2000/svg";
const HANDLERS = ["onclick", "onchange", "oninput", "onsubmit"];

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** h("p.muted", {title}, "text", node, [more]). Children that are false or null are left out. */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props ?? {})) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

function sprite(kind, name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", kind);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${name}`);
  return svg;
}

export const art = (name) => sprite("art", name);
export const icon = (name) => sprite("icon", name);

/** Make an element's children like these, keeping what it can so that focus and presses last. */
export function draw(parent, ...children) {
  const wanted = [...h("div", null, children).childNodes];
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (node.nodeType === Node.TEXT_NODE) old.data === node.data || (old.data = node.data);
    else copy(node, old);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function copy(node, old) {
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = node[name];
  draw(old, ...node.childNodes);
}

/** Load a style sheet by its path under static/. */
export function useStyles(path) {
  document.head.append(h("link", { rel: "stylesheet", href: new URL(`../${path}`, import.meta.url) }));
}
