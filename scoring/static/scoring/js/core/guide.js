// The guide's next question, and what a tap on the form does to an entry.
import { problemsOf } from "./checks.js";
import { awardOf, complete, hasBestCards, isAnswered, isBestCard } from "./points.js";
import { nextBestCard } from "./primiera.js";
import { levelOn } from "./sevens.js";
import {
  belongsTo,
  bestField,
  bestIn,
  countsOf,
  isWritten,
  ofKind,
  range,
  ranksOf,
  sum,
  totalOf,
  without,
} from "./table.js";

/** @import { Problem } from "./checks.js" */
/** @import { Fields, Point, Table } from "./table.js" */

/**
 * @typedef {object} Choice An answer gives one field its value.
 * @property {string} name
 * @property {string} value
 * @property {number} [side] The side that it names, or counts for.
 *
 * @typedef {object} Question
 * @property {"piles" | "pile" | "holder" | "run" | "seven" | "best"} kind "piles" is either count of two sides.
 * @property {Point} point
 * @property {Choice[]} choices
 * @property {number} [side] Whom it asks.
 * @property {string} [suit]
 */

/** @type {(table: Table) => Point[]} The primiera comes last, as every other answer may shorten it. */
export const askedPoints = (table) => [
  ...table.points.filter(({ kind }) => !["tally", "primiera", "written"].includes(kind)),
  ...ofKind(table, "primiera"),
];

/** @type {(given: Fields, table: Table) => Point[]} The points that keep an entry from being whole. */
export function unanswered(given, table) {
  const fields = complete(given, table);
  return askedPoints(table).filter((point) => !isWritten(fields) && !isAnswered(fields, point, table));
}

/** @type {(point: Point, table: Table, nobody?: string) => Choice[]} A choice for each side, then for nobody. */
export const sideChoices = ({ field }, table, nobody) => [
  ...table.sides.map((side) => ({ name: field, value: `${side}`, side })),
  ...(nobody === undefined ? [] : [{ name: field, value: nobody }]),
];

/** @type {(fields: Fields, point: Point, table: Table, sides?: number[]) => Question} */
function countQuestion(fields, point, table, sides = table.sides) {
  const total = totalOf(point, table);
  const counts = countsOf(fields, point, table);
  /** @type {(side: number, from: number, to: number) => Choice[]} */
  const numbers = (side, from, to) =>
    range(from, to).map((count) => ({ name: `${point.field}_${side}`, value: `${count}`, side }));
  if (table.sides.length > 2) {
    const side = Number(sides.find((each) => counts[each - 1] === undefined));
    return { kind: "pile", point, side, choices: numbers(side, 0, total - sum(counts)) };
  }
  return { kind: "piles", point, choices: table.sides.flatMap((side) => numbers(side, 0, total)) };
}

/** @type {(fields: Fields, point: Point, table: Table) => Question | undefined} Sixes are for the sides still level. */
function sevensQuestion(fields, point, table) {
  let level = table.sides;
  for (const rank of ranksOf(point)) {
    const counts = countsOf(fields, rank, table);
    if (level.some((side) => counts[side - 1] === undefined))
      return countQuestion(fields, rank, table, level);
    level = levelOn(counts, level);
  }
  return undefined;
}

/** @type {(fields: Fields, point: Point, table: Table, everything: boolean) => Question | undefined} */
function primieraQuestion(fields, point, table, everything) {
  if (fields.primiera && !everything) return undefined;
  for (const suit of table.suits) {
    const own = ofKind(table, "holder").find((each) => each.suit === suit && each.value === 7);
    if (own && !fields[own.field]) return { kind: "holder", point: own, choices: sideChoices(own, table) };
    if (!own && !bestIn(fields, table, suit).includes("7")) {
      const choices = table.sides.map((side) => ({ name: bestField(side, suit), value: "7", side }));
      return { kind: "seven", point, suit, choices };
    }
  }
  const next = nextBestCard(fields, table, everything);
  if (!next) return undefined;
  const cards = [...table.scale.keys(), "none"].filter((card) => card !== "7");
  const choices = cards.map((value) => ({ name: bestField(next.side, next.suit), value }));
  return { kind: "best", point, ...next, choices };
}

/** @type {(fields: Fields, point: Point, table: Table, everything: boolean) => Question | undefined} */
function questionOn(fields, point, table, everything) {
  const award = awardOf(fields, point, table);
  if (point.kind === "primiera") return primieraQuestion(fields, point, table, everything);
  if (award === undefined) {
    if (point.kind === "most") return countQuestion(fields, point, table);
    if (point.kind === "sevens") return sevensQuestion(fields, point, table);
    return {
      kind: "holder",
      point,
      choices: sideChoices(point, table, point.kind === "run" ? "" : undefined),
    };
  }
  if (isAnswered(fields, point, table)) return undefined;
  const choices = table.runs.map((run) => ({ name: `${point.field}_run`, value: `${run}` }));
  return { kind: "run", point, side: +award, choices };
}

/**
 * @param {Fields} given
 * @param {Table} table
 * @param {{only?: Point, everything?: boolean}} [scope] One point alone; the primiera's full sums.
 * @returns {Question | undefined} Nothing once all is answered.
 */
export function nextQuestion(given, table, { only, everything = false } = {}) {
  // A point that is asked afresh does not follow from cards that are out of sight.
  const fields = complete(only && only.kind !== "primiera" ? without(given, isBestCard) : given, table);
  for (const point of only ? [only] : askedPoints(table)) {
    const question = questionOn(fields, point, table, everything && hasBestCards(fields));
    if (question) return question;
  }
  return undefined;
}

/** @type {(given: Fields, choice: Choice) => Fields} The latest answer is always the last field. */
export const answered = (given, { name, value }) => ({
  ...without(given, (each) => each === name),
  [name]: value,
});

/** @type {(entry: Fields, before: Fields, table: Table) => Problem | undefined} One that `before` did not have. */
const newProblem = (entry, before, table) =>
  problemsOf(entry, table, true).find(({ code }) =>
    problemsOf(before, table, true).every((old) => old.code !== code),
  );

/** @type {(choice: Choice) => boolean} The guide shows the best cards only with these. */
const isAboutPrimiera = ({ name }) => name === "primiera" || isBestCard(name);

/** Why a choice cannot be true beside the earlier answers. Best cards that are out of sight do not count against it.
 * @type {(given: Fields, choice: Choice, table: Table) => Problem | undefined} */
export function objectionTo(given, choice, table) {
  const inSight = isAboutPrimiera(choice) ? given : without(given, isBestCard);
  return newProblem(answered(inSight, choice), inSight, table);
}

/** @type {(fields: Fields, known: Fields, table: Table) => Fields} A holder that only a best card showed stays. */
function withHolders(fields, known, table) {
  const shown = ofKind(table, "holder").filter(({ field }) => known[field] && !fields[field]);
  return { ...fields, ...Object.fromEntries(shown.map(({ field }) => [field, known[field]])) };
}

/** An answer in the guide stands. Best cards that contradict it go, and the primiera is asked again.
 * @type {(given: Fields, choice: Choice, table: Table) => Fields} */
export function taken(given, choice, table) {
  const fields = answered(given, choice);
  if (isAboutPrimiera(choice) || !hasBestCards(fields)) return fields;
  const bare = withHolders(without(fields, isBestCard), complete(given, table), table);
  return newProblem(fields, bare, table) ? bare : fields;
}

/** @type {(given: Fields, point: Point) => Fields} */
export const cleared = (given, point) => without(given, (name) => belongsTo(point, name));

/**
 * A button on the form replaces the counts or cards that contradict it. The counts of another point are in sight,
 * so they stay, and the form says what does not fit.
 * @type {(given: Fields, choice: Choice, table: Table) => Fields}
 */
export function picked(given, choice, table) {
  const point = table.points.find(({ field }) => field === choice.name);
  if (!point) return answered(given, choice);
  const before = complete(given, table);
  if (awardOf(before, point, table) === choice.value) return given;
  const fields = withHolders(answered(cleared(given, point), choice), before, table);
  const atOdds = (/** @type {Fields} */ entry) => problemsOf(entry, table).length;
  const bare = without(fields, (name) => name === "primiera" || isBestCard(name));
  return hasBestCards(fields) && atOdds(bare) < atOdds(fields) ? bare : fields;
}

/** One card miscounted would change the result, and the last pile was not counted but worked out.
 * @type {(given: Fields, point: Point, table: Table) => boolean} */
export function isClose(given, point, table) {
  if (point.kind !== "most" || point.suit || !countsOf(given, point, table).includes(undefined)) return false;
  const counts = countsOf(complete(given, table), point, table);
  const [first, second] = counts.map(Number).sort((a, b) => b - a);
  return !counts.includes(undefined) && first - second <= 2;
}
