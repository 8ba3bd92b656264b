// Where the reader's notices go, and which.
import { post, Problem, send } from "../api.js";
import { attempt, openDialog } from "../dialogs.js";
import { byId, h } from "../dom.js";
import { _ } from "../words.js";
import { deviceName } from "./devices.js";
import { canPush, subscribeToPush } from "./push.js";
import { row } from "./row.js";

const KINDS = { your_turn: _("Your turn"), time_is_short: _("Time is short"), match_over: _("Match over") };
const LANGUAGES = { en: "English", "zh-Hant": "中文" };
let saving = Promise.resolve();

function described({ channel, url, device }, { devices, email }) {
  if (channel === "webhook") return [_("Webhook"), new URL(url).host];
  if (channel === "email") return [_("Email"), email.address ?? _("Starts once your address is confirmed.")];
  const to = devices.find(({ id }) => id === device);
  return [_("Browser notifications"), to && (to.current ? _("This device") : deviceName(to))];
}

export const subscriptionRows = (account) => account.subscriptions.map((subscription) => {
  const { id, kinds, language, secret, failing } = subscription;
  const path = `/me/subscriptions/${id}`;
  const [title, note] = described(subscription, account);
  const remove = account.change(() => send("DELETE", path));

  // Saves queue up, and redraw only if they fail, so that a quick second tick is not lost.
  const onchange = ({ currentTarget: form }) => {
    const chosen = new FormData(form);
    const wishes = { kinds: chosen.getAll("kinds"), language: chosen.get("language") };
    const save = () => send("PATCH", path, wishes).catch(account.change((error) => Promise.reject(error)));
    saving = saving.then(wishes.kinds.length ? save : remove);
  };

  return row(title, note, [_("Remove"), remove],
    failing && h("small.fault", null, _("The last notice did not get through.")),
    h("form.wishes", { onchange, "aria-label": `${title} ${note}` },
      Object.entries(KINDS).map(([value, label]) =>
        h("label.option", null, h("input", { type: "checkbox", name: "kinds", value, checked: kinds.includes(value) }), label)),
      h("select", { name: "language", "aria-label": _("Language of these notices") },
        Object.entries(LANGUAGES).map(([value, name]) => h("option", { value, lang: value, selected: value === language }, name)))),
    secret && h("details", null,
      h("summary", null, _("Signing secret")),
      h("input", { value: secret, readonly: true, "aria-label": _("Signing secret") })));
});

export function channelButtons({ channels, subscriptions, devices, email, push_key, change }) {
  const here = devices.find(({ current }) => current).id;
  const button = (label, work) => h("button.button", { onclick: change(work) }, label);

  async function byEmail() {
    await post("/me/subscriptions", { channel: "email" });
    if (!email.address && !email.pending) byId("set-email").address.focus();
  }

  return [
    canPush && !subscriptions.some(({ device }) => device === here)
      && button(_("Notify this device"), () => subscribeToPush(push_key)),
    channels.includes("email") && !subscriptions.some(({ channel }) => channel === "email")
      && button(_("Email me"), byEmail),
    button(_("Add a webhook"), addWebhook),
  ];
}

function addWebhook() {
  const fault = h("p", { role: "alert" });
  const onsubmit = attempt(async ({ target }) => {
    try {
      await post("/me/subscriptions", { channel: "webhook", url: target.url.value });
      dialog.close();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      fault.textContent = error.message; // a toast would lie behind the dialog
    }
  });
  const dialog = openDialog(_("Add a webhook"),
    h("form.stack", { onsubmit },
      h("p", null, _("Paste a Discord or Slack webhook address, or one of your own. Notices never show your cards.")),
      h("label.field", null, _("Webhook address"),
        h("input", { name: "url", inputmode: "url", autocomplete: "off", placeholder: "https://", required: true })),
      fault,
      h("button.button.primary", null, _("Add"))));
  return dialog.closed;
}
