// The arithmetic of scoring/engine, for the preview and for totals with no signal. A test holds the two equal.
import { certainWinner, prospectsOf } from "./primiera.js";
import { sevensWinner } from "./sevens.js";
import {
  belongsTo,
  bestField,
  bestIn,
  countedFor,
  countsOf,
  isWritten,
  ofKind,
  sum,
  totalOf,
  without,
} from "./table.js";
import { isScopas } from "./taps.js";

/** @import { Fields, Point, Table } from "./table.js" */

/** @type {(values: number[]) => number | null} The side with the most; nobody on a tie for first. */
export function leader(values) {
  const most = Math.max(...values);
  return values.indexOf(most) === values.lastIndexOf(most) ? values.indexOf(most) + 1 : null;
}

/** @type {(name: string) => boolean} */
export const isBestCard = (name) => name.startsWith("best_");

/** @type {(fields: Fields) => boolean} */
export const hasBestCards = (fields) => Object.keys(fields).some(isBestCard);

/** @type {(fields: Fields, table: Table) => void} The last pile gets what the others leave. */
function completeCounts(fields, table) {
  for (const point of table.points.flatMap(countedFor)) {
    const counts = countsOf(fields, point, table);
    const left = totalOf(point, table) - sum(counts);
    const blank = table.sides.filter((side) => counts[side - 1] === undefined);
    if (left === 0 || (left > 0 && blank.length === 1)) {
      for (const side of blank) fields[`${point.field}_${side}`] = `${left}`;
    }
  }
}

/** @type {(fields: Fields, table: Table) => void} Somebody holds each seven, and it is their best card. */
function completeSevens(fields, table) {
  for (const suit of table.suits) {
    const own = ofKind(table, "holder").find((point) => point.suit === suit && point.value === 7);
    const column = bestIn(fields, table, suit);
    const blank = table.sides.filter((side) => !column[side - 1]);
    const holder = column.indexOf("7") + 1 || (own && +fields[own.field]) || (blank.length === 1 && blank[0]);
    if (!holder) continue;
    fields[bestField(holder, suit)] ??= "7";
    if (own) fields[own.field] ??= `${holder}`;
  }
}

/** What was given, and all that follows from it. The settebello is a best card only once the primiera is begun.
 * @type {(given: Fields, table: Table, begun?: boolean) => Fields} */
export function complete(given, table, begun = hasBestCards(given)) {
  if (isWritten(given)) {
    const points = table.sides.map((side) => [`points_${side}`, given[`points_${side}`] || "0"]);
    return { ...without(given, (name) => !isScopas(name)), ...Object.fromEntries(points) };
  }
  const fields = without(given, (name) => !table.points.some((point) => belongsTo(point, name)));
  // The form has no place to show, or to mend, the length of a run that nobody holds.
  for (const { field } of ofKind(table, "run")) if (!fields[field]) delete fields[`${field}_run`];
  completeCounts(fields, table);
  if (begun && ofKind(table, "primiera").length) {
    completeSevens(fields, table);
    const winner = certainWinner(prospectsOf(fields, table));
    if (winner) fields.primiera ??= winner;
  }
  return fields;
}

/** A saved entry as it was told. A winner that follows from its cards was worked out, and so is left to follow from
 * them again: if a count is then corrected, the question opens unless the answer is still certain.
 * @type {(saved: Fields, table: Table) => Fields} */
export function asTold(saved, table) {
  const told = without(saved, (name) => name === "primiera");
  return complete(told, table).primiera === saved.primiera ? told : saved;
}

/** The side that takes a point of a completed entry, or "tie". A run that nobody has is "".
 * @type {(fields: Fields, point: Point, table: Table) => string | undefined} */
export function awardOf(fields, point, table) {
  if (point.kind === "sevens") return sevensWinner(fields, point, table);
  const counts = point.kind === "most" ? countsOf(fields, point, table) : [undefined];
  if (counts.includes(undefined)) return fields[point.field];
  return `${leader(/** @type {number[]} */ (counts)) ?? "tie"}`;
}

/** @type {(fields: Fields, point: Point) => number} */
const worthOf = (fields, point) =>
  point.worth * (point.kind === "run" ? +fields[`${point.field}_run`] || 0 : 1);

/** A tie is an answer, a blank is not. Only a tally and a run may be blank, meaning none.
 * @type {(fields: Fields, point: Point, table: Table) => boolean} */
export function isAnswered(fields, point, table) {
  if (point.kind === "tally") return true;
  if (point.kind === "run") return !fields[point.field] || worthOf(fields, point) > 0;
  return !!awardOf(fields, point, table);
}

/** @type {(given: Fields, table: Table) => number[]} Each side's points for whatever is answered. */
export function pointsOf(given, table) {
  const fields = complete(given, table);
  const typed = (/** @type {string} */ name) => Math.max(+fields[name] || 0, 0);
  if (isWritten(fields)) return table.sides.map((side) => typed(`points_${side}`));
  const awards = table.points.map((point) => awardOf(fields, point, table));
  return table.sides.map((side) =>
    sum(
      table.points.map((point, index) => {
        if (point.kind === "tally") return point.worth * typed(`${point.field}_${side}`);
        return awards[index] === `${side}` ? worthOf(fields, point) : 0;
      }),
    ),
  );
}

/** @type {(game: {totals: number[], target: number, rules: string}) => number | null} After a whole hand. */
export function winnerAt({ totals, target, rules }) {
  const best = Math.max(...totals);
  return best < target || (rules.includes("win_by_two") && totals.includes(best - 1)) ? null : leader(totals);
}
