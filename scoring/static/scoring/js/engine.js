// The arithmetic of scoring/engine, for the preview and for totals with no signal. A test holds the two equal.
// It does not judge what is possible: the server alone decides what is stored.

/** @typedef {Record<string, string>} Fields An entry under its public field names, blanks left out. */

export const SUITS = ["coins", "cups", "swords", "batons"];
const SCALE = { 7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, court: 10 };

/** @type {(sides: number) => number[]} */
export const numbered = (sides) => Array.from({ length: sides }, (_, index) => index + 1);

/** @type {(values: number[]) => number} */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(point: string, rules: string) => number} How many cards, or coins, the deck has. */
export const deckHas = (point, rules) => (rules.includes("deck_36") ? 36 : 40) / (point === "cards" ? 1 : 4);

/**
 * Digits of any script. Unicode lays each set of ten out in order, from zero.
 * @param {string} [text]
 * @returns {number | undefined} NaN if it is no whole number, undefined if it is blank.
 */
export function toNumber(text = "") {
  const digits = text.replace(/\p{Cf}/gu, "").trim();
  if (!digits) return undefined;
  return [...digits].reduce((number, digit) => {
    let run = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0) - run))) run++;
    return run ? number * 10 + ((run - 1) % 10) : NaN;
  }, 0);
}

/** @type {(fields: Fields, point: string, sides: number) => (number | undefined)[]} */
export const counts = (fields, point, sides) => numbered(sides).map((side) => toNumber(fields[`${point}_${side}`]));

/** @type {(fields: Fields, side: number) => (string | undefined)[]} */
export const bestCards = (fields, side) => SUITS.map((suit) => fields[`best_${side}_${suit}`]);

/** @type {(values: (number | null)[]) => number | null} The side with the most; nobody on a tie for first. */
export function leader(values) {
  const first = values.indexOf(Math.max(...values.filter((value) => value !== null)));
  return first < 0 || values.includes(values[first], first + 1) ? null : first + 1;
}

/** @type {(cards: (string | undefined)[], rules: string) => number | null} Null if lacking a suit puts it out. */
export const primieraTotal = (cards, rules) =>
  cards.includes("none") && !rules.includes("missing_suit_zero") ? null : sum(cards.map((card) => SCALE[card] ?? 0));

/** @type {(fields: Fields, sides: number, rules: string) => (number | null)[] | null} Null until all are given. */
export function primieraTotals(fields, sides, rules) {
  const best = numbered(sides).map((side) => bestCards(fields, side));
  return best.flat().every(Boolean) ? best.map((cards) => primieraTotal(cards, rules)) : null;
}

/** @type {(given: Fields, sides: number, rules: string) => Fields} Fill in what goes without saying. */
export function complete(given, sides, rules) {
  const fields = { ...given };
  for (const point of ["cards", "denari"]) {
    const all = counts(fields, point, sides);
    const known = all.filter((count) => count !== undefined);
    const left = deckHas(point, rules) - sum(known);
    if (known.length === sides - 1 && left >= 0) fields[`${point}_${all.indexOf(undefined) + 1}`] = `${left}`;
  }
  for (const suit of SUITS) {
    const names = numbered(sides).map((side) => `best_${side}_${suit}`);
    const blank = names.filter((name) => !fields[name]);
    if (blank.length === 1 && !names.some((name) => fields[name] === "7")) fields[blank[0]] = "7";
  }
  const holder = numbered(sides).find((side) => fields[`best_${side}_coins`] === "7");
  if (holder) fields.settebello ??= `${holder}`;
  return fields;
}

/**
 * @param {Fields} given
 * @param {number} sides
 * @param {string} rules The house rules' code, such as "plain" or "napola,re_bello".
 * @returns {{points: number[], problems: Record<string, string>}} The points of whatever is answered, and for
 *   each point that keeps the hand from being scored, why.
 */
export function score(given, sides, rules) {
  const fields = complete(given, sides, rules);
  const scopas = counts(fields, "scopas", sides);
  const points = scopas.map((count) => count || 0);
  const problems = scopas.some((count) => Number.isNaN(count) || count > 20) ? { scopas: "unreadable" } : {};
  const award = (/** @type {string} */ point, /** @type {any} */ side, worth = 1) => {
    if (side === undefined || !worth) problems[point] = "missing";
    else if (+side) points[side - 1] += worth;
  };

  for (const point of ["cards", "denari"]) {
    const known = counts(fields, point, sides).filter((count) => count !== undefined);
    const extra = sum(known) - deckHas(point, rules);
    if (Number.isNaN(extra)) problems[point] = "unreadable";
    else if (extra > 0 || (extra && known.length === sides)) problems[point] = `${point}-sum`;
    else award(point, known.length === sides ? leader(known) : fields[point]);
  }
  award("settebello", fields.settebello);
  const totals = primieraTotals(fields, sides, rules);
  award("primiera", totals ? leader(totals) : fields.primiera);
  if (rules.includes("re_bello")) award("re_bello", fields.re_bello);
  if (rules.includes("napola") && fields.napola) award("napola", fields.napola, +fields.napola_run);
  return { points, problems };
}

/** @type {(totals: number[], target: number) => number | null} The winner, after a whole hand. */
export const winnerAt = (totals, target) => (Math.max(...totals) >= target ? leader(totals) : null);
