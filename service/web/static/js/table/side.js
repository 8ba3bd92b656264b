// Beside the table: the match's heading, its tools and its tabs. Gives the table `addTab`,
// `addButton` and `addNotice`.
import { byId, draw, h } from "../dom.js";
import { _, gameTitle } from "../words.js";

function insert(parent, element, order) {
  element.dataset.order = order;
  parent.insertBefore(element, [...parent.children].find((each) => each.dataset.order > order) ?? null);
  return element;
}

function select(chosen) {
  for (const tab of byId("tabs").children) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}

function stepThroughTabs({ key, target }) {
  const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
  next?.focus();
  next?.click();
}

export function mountSide(table) {
  byId("tabs").onkeydown = stepThroughTabs;

  /** Returns the tab's panel, to be filled. `onOpen` runs each time that it is chosen. */
  table.addTab = ({ id, title, order = 50, onOpen }) => {
    const tab = h("button", { role: "tab", id: `${id}-tab`, "aria-controls": `${id}-panel` }, title);
    const panel = h("div.panel", { role: "tabpanel", id: `${id}-panel`, "aria-labelledby": tab.id, tabindex: 0 });
    tab.onclick = () => {
      select(tab);
      onOpen?.();
    };
    byId("side").append(panel);
    insert(byId("tabs"), tab, order);
    select(byId("tabs").firstChild);
    return panel;
  };
  table.addButton = ({ label, onclick, order = 50 }) =>
    insert(byId("tools"), h("button.button.small", { onclick }, label), order);
  table.addNotice = (element) => byId("notices").appendChild(element);

  table.on("view", (view) => {
    byId("side").hidden = false;
    const facts = [
      view.table && _("Round %(round)s", view),
      _("First to %(target)s", { target: view.options.target_score }),
      view.from_position ? _("From a set position, unrated") : !view.rated && _("Unrated"),
      table.seat === null && _("Watching"),
    ];
    draw(byId("heading"), h("h1", null, gameTitle(view.game)), h("p.muted", null, facts.filter(Boolean).join(" · ")));
  });
}
