// The account page.
import { addDevice, deviceRows } from "../account/devices.js";
import { addressRows } from "../account/email.js";
import { channelButtons, subscriptionRows } from "../account/notices.js";
import { canPush } from "../account/push.js";
import { get, post, send } from "../api.js";
import { attempt, confirmed } from "../dialogs.js";
import { byId, draw } from "../dom.js";
import { ensurePlayer, isKnown, nameField } from "../player.js";
import { _ } from "../words.js";

async function refresh() {
  const [{ devices }, email, notices] = await Promise.all(
    ["/me/devices", "/me/email", "/me/subscriptions"].map((path) => get(path)));
  const account = { devices, email, ...notices, change };
  draw(byId("devices"), deviceRows(account));
  draw(byId("subscriptions"), subscriptionRows(account));
  // A control that was touched keeps its state, even if its row is now another subscription's.
  for (const form of byId("subscriptions").querySelectorAll("form")) form.reset();
  draw(byId("channels"), channelButtons(account));
  if (email.available) draw(byId("addresses"), addressRows(account));
}

/** A handler that does its work and then shows the account as the server has it. */
const change = (work) => attempt(async (event) => {
  try {
    await work(event);
  } finally {
    await refresh();
  }
});

const on = (id, event, handler) => byId(id)?.addEventListener(event, handler);

byId("name").prepend(nameField());

on("begin", "click", attempt(async () => {
  await ensurePlayer();
  location.reload();
}));

on("recover", "submit", attempt(async ({ target }) => {
  byId("recovery-sent").replaceChildren();
  await post("/recoveries", { address: target.address.value });
  byId("recovery-sent").append(_("If that address was confirmed here, a link is on its way."));
}));

on("set-email", "submit", change(async ({ target }) => {
  await send("PUT", "/me/email", { address: target.address.value });
  target.reset();
}));

on("add-device", "click", change(addDevice));

on("delete", "click", attempt(async () => {
  const text = _("You resign every match in play. This cannot be undone.");
  if (!(await confirmed({ title: _("Delete my data"), text, yes: _("Delete for good") }))) return;
  await send("DELETE", "/me");
  location.replace("/");
}));

if (isKnown()) {
  byId("no-push").hidden = canPush;
  attempt(refresh)();
  // The address is confirmed in another tab or app.
  document.addEventListener("visibilitychange", attempt(() => document.hidden || refresh()));
}
