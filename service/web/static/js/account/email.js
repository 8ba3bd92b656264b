// The reader's address, and one that waits to be confirmed.
import { send } from "../api.js";
import { _ } from "../words.js";
import { row } from "./row.js";

export function addressRows({ email: { address, pending }, change }) {
  const forget = change(() => send("DELETE", "/me/email"));
  // Giving the confirmed address again withdraws the other.
  const withdraw = address ? change(() => send("PUT", "/me/email", { address })) : forget;
  return [
    address && row(address, _("Confirmed"), [_("Remove"), forget]),
    pending && row(pending, _("Open the link that we mailed to confirm it."), [_("Remove"), withdraw]),
  ];
}
