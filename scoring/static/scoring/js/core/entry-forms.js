// An entry's two forms, the questions and just the points, and what stays of it when the house rules change.
import { isBestCard } from "./points.js";
import { ofKind, sum, without } from "./table.js";
import { isScopas, scopasOf } from "./taps.js";

/** @import { Problem } from "./checks.js" */
/** @import { Fields, Table } from "./table.js" */

/** The answers of the form that is not showing wait under this prefix, where no point reads them. */
const ASIDE = "aside:";
/** More than these in one hand is likelier a slip than a feat. */
const MANY_SCOPAS = 7;
const MANY_OTHER_POINTS = 20;

/** @type {(fields: Fields) => Fields} In the other form, with the answers that it had. The scopas belong to both. */
export function switched(fields) {
  /** @type {(name: string) => string} */
  const swap = (name) => {
    if (isScopas(name)) return name;
    return name.startsWith(ASIDE) ? name.slice(ASIDE.length) : ASIDE + name;
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [swap(name), value]));
}

/** @type {(table: Table) => string} Equal for two tables that judge the primiera alike. */
const primieraRule = ({ points, needsEverySuit }) =>
  JSON.stringify([points.find(({ field }) => field === "primiera"), needsEverySuit]);

/** An unfinished entry without the answers that other house rules would misread: 19 cards win of 36, and lose of 40.
 * @type {(fields: Fields, was: Table, now: Table) => Fields} */
export function carriedOver(fields, was, now) {
  return without(fields, (stored) => {
    const name = stored.replace(ASIDE, "");
    if (name === "primiera") return primieraRule(was) !== primieraRule(now);
    const isCount = ofKind(was, "most").some(({ field }) => name.startsWith(`${field}_`));
    return was.deck !== now.deck && (isCount || isBestCard(name));
  });
}

/** A typed number that may be two sides' points run together, as 43 for 4 and 3.
 * @type {(fields: Fields, table: Table) => Problem | undefined} */
export function farBeyond(fields, table) {
  const awards = table.points.filter(({ kind }) => kind !== "tally" && kind !== "written");
  const most = sum(awards.map(({ kind, worth }) => worth * (kind === "run" ? Math.max(...table.runs) : 1)));
  for (const { field, kind } of [...ofKind(table, "written"), ...ofKind(table, "tally")]) {
    for (const side of table.sides) {
      const found = +fields[`${field}_${side}`];
      const likely =
        kind === "written" ? most + Math.max(scopasOf(fields, side), MANY_SCOPAS) : MANY_OTHER_POINTS;
      if (found > likely) return { point: field, code: "far-beyond", side, found };
    }
  }
  return undefined;
}
