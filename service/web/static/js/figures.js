// Numbers as a reader wants them.
import { language } from "./words.js";

const PERCENT = new Intl.NumberFormat(language, { style: "percent" });

/** Never rounded to 0% or 100%, which would claim a certainty. */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return `<${PERCENT.format(0.01)}`;
  return chance >= 0.995 && chance < 1 - 1e-9 ? `>${PERCENT.format(0.99)}` : PERCENT.format(chance);
}

export const decimal = (number, digits, signDisplay = "negative") =>
  number.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay }).replace("-", "−");
