// What a hand is played under: its sides, its deck and its points. The engine's description arrives as data.

/**
 * @typedef {object} Point As in scoring/engine/scheme.py.
 * @property {string} field
 * @property {"most" | "holder" | "primiera" | "run" | "tally" | "sevens" | "written"} kind
 * @property {string | null} suit
 * @property {number | null} value
 * @property {number} worth
 * @property {number} limit
 * @property {string[]} rules The games and house rules that bring it, if it is not always played.
 * @property {string[]} unless
 * @property {[string, number][]} ranks
 *
 * @typedef {object} Scheme
 * @property {(Pick<Point, "field" | "kind"> & Partial<Point>)[]} points Each without what it has of `usual`.
 * @property {Omit<Point, "field" | "kind">} usual
 * @property {string[]} suits
 * @property {[string, number][]} scale What each card is worth in the primiera, best first.
 * @property {number[]} runs How long a run may be.
 *
 * @typedef {object} Table
 * @property {string} rules The house rules' code, such as "plain" or "napola,re_bello".
 * @property {number[]} sides From 1.
 * @property {Point[]} points Those in play.
 * @property {string[]} suits
 * @property {string[]} scoredSuits Those that some point is about.
 * @property {Map<string, number>} scale
 * @property {number[]} runs
 * @property {number} deck
 * @property {number} suitSize
 * @property {boolean} needsEverySuit Whether lacking a suit puts a side out of the primiera.
 *
 * @typedef {Record<string, string>} Fields An entry under its public field names, in the order it was given.
 */

export const EACH_VALUE = 4;

/** @type {(first: number, last: number) => number[]} */
export function range(first, last) {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

/** @type {(values: (number | undefined)[]) => number} */
export const sum = (values) => values.reduce((/** @type {number} */ total, value) => total + (value ?? 0), 0);

/** @type {(scheme: Scheme, sides: number, rules: string) => Table} */
export function tableOf(scheme, sides, rules) {
  const chosen = rules.split(",");
  const deck = chosen.includes("deck_36") ? 36 : 40;
  const any = (/** @type {string[]} */ names) => names.some((name) => chosen.includes(name));
  const points = scheme.points
    .map((point) => ({ ...scheme.usual, ...point }))
    .filter(({ rules, unless }) => (!rules.length || any(rules)) && !any(unless));
  return {
    ...scheme,
    rules,
    sides: range(1, sides),
    points,
    scoredSuits: scheme.suits.filter((suit) => points.some((point) => point.suit === suit)),
    scale: new Map(scheme.scale.filter(([card]) => deck === 40 || card !== "2")),
    deck,
    suitSize: deck / scheme.suits.length,
    needsEverySuit: !chosen.includes("missing_suit_zero"),
  };
}

/** @type {(table: Table, kind: Point["kind"]) => Point[]} */
export const ofKind = (table, kind) => table.points.filter((point) => point.kind === kind);

/** @type {(point: Point) => Point[]} Its sevens and its sixes, each to be counted under its own field. */
export const ranksOf = (point) => point.ranks.map(([field, value]) => ({ ...point, field, value }));

/** @type {(point: Point) => Point[]} What the sides share out for a point, so that the counts have a total. */
export const countedFor = (point) => (point.kind === "most" ? [point] : ranksOf(point));

/** @type {(fields: Fields) => boolean} Whether a hand is written as just its points, even if they are still blank. */
export const isWritten = (fields) => Object.keys(fields).some((name) => name.startsWith("points"));

/** @type {(point: Point, table: Table) => number} How many there are of what a point counts. */
export const totalOf = (point, table) =>
  point.value ? EACH_VALUE : point.suit ? table.suitSize : table.deck;

/** @type {(fields: Fields, point: Point, table: Table) => (number | undefined)[]} */
export const countsOf = (fields, point, table) =>
  table.sides.map((side) => {
    const count = fields[`${point.field}_${side}`];
    return count ? +count : undefined;
  });

/** @type {(fields: Fields, table: Table, suit: string | null) => (number | undefined)[]} Null means all cards. */
export function countsIn(fields, table, suit) {
  const point = table.points.find((each) => each.kind === "most" && each.suit === suit);
  return point ? countsOf(fields, point, table) : [];
}

/** @type {(side: number, suit: string) => string} */
export const bestField = (side, suit) => `best_${side}_${suit}`;

/** @type {(fields: Fields, table: Table, suit: string) => (string | undefined)[]} Each side's best card in it. */
export const bestIn = (fields, table, suit) => table.sides.map((side) => fields[bestField(side, suit)]);

/** @type {(point: Point, name: string) => boolean} Whether a field is one of a point's own. */
export const belongsTo = ({ field, kind, ranks }, name) =>
  name === field ||
  [[kind === "primiera" ? "best" : field], ...ranks].some(([own]) => name.startsWith(`${own}_`));

/** @type {(fields: Fields, unwanted: (name: string) => unknown) => Fields} */
export const without = (fields, unwanted) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !unwanted(name)));

/** The cards of a suit that a side is said to hold: for each value, the point that says so.
 * @type {(fields: Fields, table: Table, side: number, suit: string) => Map<number, Point>} */
export function heldIn(fields, table, side, suit) {
  const held = new Map();
  for (const point of table.points) {
    if (point.suit !== suit || +fields[point.field] !== side) continue;
    if (point.kind === "holder") held.set(point.value, point);
    if (point.kind === "run") {
      for (const value of range(1, +fields[`${point.field}_run`] || table.runs[0])) held.set(value, point);
    }
  }
  return held;
}
