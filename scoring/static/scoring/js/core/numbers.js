// A typed number, read as common/values.py reads it.

const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff]/g;

/** @type {(text?: string) => string} */
export const visibleText = (text = "") => text.replace(INVISIBLE, "").trim();

/** @type {(digit: string) => number} Unicode sets every script's digits in a row, from its zero. */
function digitValue(digit) {
  const before = String.fromCodePoint(Number(digit.codePointAt(0)) - 1);
  return /\p{Nd}/u.test(before) ? (digitValue(before) + 1) % 10 : 0;
}

/** @type {(typed?: string) => number} 0 if it is blank, and NaN if it is no whole number. */
export function numberTyped(typed) {
  const text = visibleText(typed);
  return /^\p{Nd}*$/u.test(text) ? +[...text].map(digitValue).join("") : NaN;
}
