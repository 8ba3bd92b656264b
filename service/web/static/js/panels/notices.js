// The way to notices, for a player who may have to wait for other people.
import { _ } from "../words.js";

export function mount(table) {
  const onclick = () => location.assign("/account#notices");
  const button = table.addButton({ label: _("Notify me"), onclick, order: 70 });
  table.on("view", ({ players }) => {
    const withPeople = players.some(({ bot }, seat) => !bot && seat !== table.seat);
    button.hidden = table.seat === null || table.ended || !withPeople;
  });
}
