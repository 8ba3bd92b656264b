// The match's heading, and the panels' tools and tabs: beside the table, or in sheets over it.
import { byId, h, icon } from "../dom.js";
import { isolated } from "../draw.js";
import { _ } from "../words.js";
import { failureNotice } from "./panels.js";
import { usesSheets } from "./sheets.js";
import { MORE } from "./tabs.js";

/** @import { Content } from "../types/dom.js" */
/** @import { Tab } from "../types/panel.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
function about({ view, game, seat, panels }) {
  const target = view.options.target_score;
  const unrated = view.origin ? _("Unrated") : _("Friendly, unrated");
  const facts = [
    view.table && _("Round %(round)s", { round: view.round }),
    target && _("First to %(target)s", { target }),
    view.from_position ? _("From a set position, unrated") : !view.rated && unrated,
    view.origin?.kind === "import" && _("Names not verified"),
    seat === null && _("Watching"),
  ];
  return [
    h(
      "div.heading",
      { id: "heading" },
      h("h1", null, game.title),
      h("p.muted", null, facts.filter(Boolean).join(" · ")),
    ),
    h(
      "div.buttons",
      { id: "tools" },
      panels.draw((panel) => panel.tools?.()),
    ),
  ];
}

/**
 * @param {Table} table
 * @returns {Tab}
 */
function moreTab(table) {
  /** @param {Tab} tab */
  const link = ({ id, title }) =>
    h(
      "button",
      { key: id, onclick: () => table.tabs.choose(id) },
      isolated(title, id),
      icon("next"),
    );
  const others = table.panels.tabs.filter((tab) => !tab.icon);
  return {
    id: MORE,
    icon: "more",
    title: () => _("More"),
    draw: () => [about(table), h("div.menu", null, others.map(link))],
  };
}

/**
 * @param {Table} table
 * @param {Tab[]} listed
 */
function tabList({ tabs }, listed) {
  const isListed = listed.some(({ id }) => id === tabs.open);
  const selected = tabs.open && (isListed ? tabs.open : MORE);
  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && listed[listed.findIndex(({ id }) => byId(`${id}-tab`) === target) + step];
    if (!next) return;
    tabs.choose(next.id);
    byId(`${next.id}-tab`).focus();
  }
  const buttons = listed.map(({ id, title, icon: symbol, unread }) => {
    const count = isolated(() => unread?.());
    return h(
      "button",
      {
        key: id,
        id: `${id}-tab`,
        role: "tab",
        "aria-controls": `${id}-panel`,
        "aria-selected": String(id === selected),
        tabindex: id === (selected ?? listed[0].id) ? 0 : -1,
        onclick: () => (tabs.covering && id === tabs.open ? tabs.close() : tabs.choose(id)),
      },
      symbol && icon(symbol),
      h("span.title", null, isolated(title, id)),
      Boolean(count) && [" ", h("span.badge.urgent", null, count)],
    );
  });
  return h("div.tabs", { id: "tabs", role: "tablist", onkeydown }, buttons);
}

/**
 * What each tab showed when it was last open. To draw the closed ones too would double the work.
 * @type {Map<string, Content>}
 */
const shown = new Map();

/**
 * A closed tab is hidden and not removed, so that it keeps its text and its scroll position.
 * @param {Table} table
 * @param {Tab} tab
 */
function tabPanel({ tabs }, { id, title, draw }) {
  if (id === tabs.open) shown.set(id, isolated(draw, failureNotice()));
  return h(
    "div.panel",
    {
      key: id,
      id: `${id}-panel`,
      role: "tabpanel",
      "aria-label": isolated(title, id),
      tabindex: 0,
      hidden: id !== tabs.open,
    },
    shown.get(id),
  );
}

/** @param {Table} table */
const wayBack = ({ move, tabs }) =>
  h(
    move.prompt ? "button.button.primary.way-back" : "button.button.way-back",
    { onclick: () => tabs.close() },
    move.prompt ? _("Your turn: back to the table") : _("Back to the table"),
  );

/** @param {Table} table */
export function side(table) {
  const sheets = usesSheets();
  const all = sheets ? [...table.panels.tabs, moreTab(table)] : table.panels.tabs;
  return h(
    "aside.side",
    { id: "side" },
    !sheets && about(table),
    h(
      "div.dock",
      null,
      sheets && h("a.home", { href: "/", "aria-label": _("Back to the games") }, icon("sprout")),
      tabList(table, sheets ? all.filter((tab) => tab.icon) : all),
    ),
    h(
      "div.sheets",
      { "data-open": table.tabs.open },
      all.map((tab) => tabPanel(table, tab)),
      table.tabs.covering && wayBack(table),
    ),
  );
}

/**
 * A button for a panel's `tools`.
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export const tool = (label, onclick) => h("button.button.small", { onclick }, label);
