// The devices that can play as the reader.
import { post, send } from "../api.js";
import { attempt, confirmed, openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { shareBox } from "../share.js";
import { _, language } from "../words.js";
import { row } from "./row.js";

// In this order, because each one's User-Agent also names some that follow it.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Windows: /Windows/, Mac: /Mac/, ChromeOS: /CrOS/, Linux: /Linux/ };

export function deviceName({ label }) {
  const named = [BROWSERS, SYSTEMS].map((kinds) => Object.keys(kinds).find((name) => kinds[name].test(label)));
  return named.filter(Boolean).join(" · ") || label || _("Unnamed device");
}

export function deviceRows({ devices, email, change }) {
  async function signOutHere(path) {
    const text = devices.length > 1 || email.address
      ? _("To come back you will need a link from another device or by email.")
      : _("This is your only device and you have no confirmed address, so you would lose your seats for good.");
    if (!(await confirmed({ title: _("Sign out of this device"), text, yes: _("Sign out") }))) return;
    await send("DELETE", path);
    location.replace("/");
  }

  return devices.map((device) => {
    const path = `/me/devices/${device.id}`;
    const date = new Date(device.added_at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    return device.current
      ? row(deviceName(device), _("This device"), [_("Sign out"), attempt(() => signOutHere(path))])
      : row(deviceName(device), _("Added %(date)s", { date }), [_("Sign out"), change(() => send("DELETE", path))]);
  });
}

export async function addDevice() {
  const { url } = await post("/me/device-link");
  await openDialog(_("Add a device"),
    h("p", null, _("Scan this or open the link on your other device. It works once, for ten minutes. Whoever uses it can play as you.")),
    await shareBox(url, _("Link"))).closed;
}
