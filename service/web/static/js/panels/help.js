// Card help at the table.
import { h } from "../dom.js";
import { _ } from "../words.js";

export function mount(table) {
  const { game, options } = table.view;
  table.addTab({ id: "help", title: _("Cards"), order: 90 }).append(h("div", null,
    table.game.helpList(options.actions),
    h("a.button.small", { href: `/rules/${game}` }, _("How to play"))));
}
