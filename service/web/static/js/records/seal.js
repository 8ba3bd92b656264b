// The commitment that a match was dealt under, and the seed that opens it.
import { address } from "../api.js";
import { h, useStyles } from "../dom.js";
import { _ } from "../words.js";

useStyles("css/seal.css");

export const seal = ({ commitment, seed }) =>
  h("dl.seal", null,
    h("dt", null, _("Commitment, public from the start")),
    h("dd", null, h("code", null, commitment)),
    h("dt", null, _("Seed of every shuffle")),
    h("dd", null, seed ? h("code", null, seed) : _("Secret until the match is over.")));

export const whatItProves = () =>
  h("p", null,
    _("The commitment is the seed's SHA-256, so the deals were fixed before play and cannot be changed."), " ",
    h("a", { href: "/records" }, _("What this does and does not prove")));

export const downloadLink = ({ id }) =>
  h("a.button", { href: address(`/matches/${id}/export`), download: true }, _("Download the record"));
