// The account page. Which of its sections exist depends on the reader and on the server.
import { addDevice, codeRow, deviceRows } from "../account/devices.js";
import { addressRows } from "../account/email.js";
import { channelButtons, subscriptionRows } from "../account/notices.js";
import { canPush, renewPush } from "../account/push.js";
import { account, change, keepUp, refresh } from "../account/state.js";
import { wireWaysIn } from "../account/ways-in.js";
import { ignoreProblem, send } from "../api.js";
import { confirmed } from "../dialogs.js";
import { byId, fieldValue, h } from "../dom.js";
import { mount } from "../draw.js";
import { attempt, handler } from "../handlers.js";
import { persistently } from "../loading.js";
import { checkPlayer, ensurePlayer, isKnown, leaveFor, nameField } from "../player.js";
import { onReturn } from "../timing.js";
import { _, siteName } from "../words.js";

const LOOK_EVERY_MS = 5000;

function wireEmail() {
  const form = document.forms.namedItem("set-email");
  if (!form) return;
  mount(byId("addresses"), () => account && addressRows(account));
  form.onsubmit = change(async () => {
    await send("PUT", "/me/email", { address: fieldValue(form, "address") });
    form.reset();
  });
}

async function deleteMyData() {
  const text = _("You resign every match in play. This cannot be undone.");
  if (!(await confirmed({ title: _("Delete my data"), text, yes: _("Delete for good") }))) return;
  await send("DELETE", "/me");
  leaveFor("/");
}

mount(byId("name"), nameField);
wireWaysIn();

if (isKnown()) {
  const noPush = _(
    "This browser cannot show notices from this site. The site must use https, and on an iPhone you must first add %(site)s to the Home Screen.",
    { site: siteName },
  );
  mount(byId("subscriptions"), () => account && subscriptionRows(account));
  mount(byId("channels"), () => [
    account && channelButtons(account),
    !canPush && h("p.muted", null, noPush),
  ]);
  mount(byId("devices"), () => account && deviceRows(account));
  mount(byId("code"), () => account && codeRow(account));
  wireEmail();
  byId("add-device").onclick = change(addDevice);
  byId("delete").onclick = handler(deleteMyData);
  attempt(() => persistently(refresh));
  attempt(async () => (await renewPush()) && refresh());
  const look = () => document.hidden || checkPlayer().then(keepUp).catch(ignoreProblem);
  setInterval(look, LOOK_EVERY_MS);
  onReturn(look);
} else {
  byId("begin").onclick = handler(async () => {
    await ensurePlayer();
    location.reload();
  });
}
