// What cannot have happened, as scoring/engine/checks.py has it, for an entry that may be unfinished.
// A test holds the two together: a hand that passes here is never refused, and no real deal fails here.
import { dealing } from "./dealing.js";
import { complete } from "./points.js";
import { bestFree, primieraSum } from "./primiera.js";
import { sevensInPiles } from "./sevens.js";
import {
  bestField,
  bestIn,
  countedFor,
  countsIn,
  countsOf,
  heldIn,
  isWritten,
  ofKind,
  range,
  sum,
  totalOf,
} from "./table.js";
import { scopasOf } from "./taps.js";

/** @import { Fields, Point, Table } from "./table.js" */

/**
 * @typedef {object} Problem `point` is where the form shows it; the rest fills in its message.
 * @property {string} point
 * @property {string} code
 * @property {number} [side]
 * @property {number} [found]
 * @property {number} [limit]
 * @property {string} [suit]
 *
 * @typedef {(fields: Fields, table: Table, strictly?: boolean) => Iterable<Problem>} Check
 * @typedef {[number, number][]} Bounds For each side, the least and the most that it can hold.
 */

const SEVEN = 7;
const KING = 10;

/** @type {Check} */
function* sums(fields, table) {
  for (const point of table.points) {
    for (const counted of countedFor(point)) {
      const counts = countsOf(fields, counted, table);
      const [found, limit] = [sum(counts), totalOf(counted, table)];
      if (found > limit || (found < limit && !counts.includes(undefined))) {
        yield { point: point.field, code: `${counted.field}-sum`, found, limit };
      }
    }
    const garbled = table.sides.find((side) => /\D/.test(fields[`${point.field}_${side}`] ?? ""));
    if (garbled) yield { point: point.field, code: "not-a-number", side: garbled };
    const side = countsOf(fields, point, table).findIndex((count) => Number(count) > point.limit) + 1;
    if (side) yield { point: point.field, code: "over-limit", side, limit: point.limit };
  }
}

/** @type {Check} The scopas are part of the points. */
function* writtenPoints(fields, table) {
  if (!isWritten(fields)) return;
  const points = table.sides.map((side) => +fields[`points_${side}`]);
  if (!sum(points)) yield { point: "points", code: "points-none" };
  for (const side of table.sides) {
    const limit = scopasOf(fields, side);
    if (points[side - 1] < limit) yield { point: "points", code: "points-under-scopas", side, limit };
  }
}

/** @type {Check} */
function* bestCards(fields, table) {
  for (const suit of table.suits) {
    const column = bestIn(fields, table, suit);
    const values = column.filter((card) => Number(card));
    const problem = { point: "primiera", suit };
    if (values.some((card) => !table.scale.has(`${card}`))) yield { ...problem, code: "best-not-in-deck" };
    if (new Set(values).size < values.length) yield { ...problem, code: "best-twice" };
    if (column.every(Boolean) && !column.includes("7")) yield { ...problem, code: "seven-missing" };
  }
}

// A problem's code names its suit and its point as the engine's does: "best-coin-settebello".
/** @type {(suit: string) => string} */
const cardOf = (suit) => suit.replace(/s$/, "");
/** @type {(point: Point) => string} */
const codeOf = ({ field }) => field.replaceAll("_", "-");

/** @type {Check} Each side's counts against its number of cards. */
function* piles(fields, table) {
  const otherSuits = table.deck - table.suitSize;
  for (const [index, pile] of countsIn(fields, table, null).entries()) {
    if (pile === undefined) continue;
    const side = index + 1;
    let left = pile;
    for (const { field, suit } of ofKind(table, "most")) {
      const count = suit ? countsIn(fields, table, suit)[index] : undefined;
      if (count === undefined) continue;
      const problem = { point: field, side };
      const least = pile - otherSuits;
      if (count > left) yield { ...problem, code: `${suit}-over-cards`, found: count, limit: left };
      if (count < least) yield { ...problem, code: `too-few-${suit}`, found: pile, limit: least };
      left = Math.max(left - count, 0);
    }
    const shown = table.suits.filter((suit) => table.scale.has(fields[bestField(side, suit)]));
    if (shown.length > pile) yield { point: "primiera", side, code: "best-over-cards", limit: pile };
    if (2 * scopasOf(fields, side) > pile) {
      yield { point: "scopas", side, code: "scopas-over-cards", limit: Math.floor(pile / 2) };
    }
  }
  const scopas = sum(table.sides.map((side) => scopasOf(fields, side)));
  if (2 * scopas > table.deck)
    yield { point: "scopas", code: "scopas-over-deck", found: scopas, limit: table.deck / 2 };
}

/** The most cards of a suit that a side's counts leave room for.
 * @type {(fields: Fields, table: Table, side: number, suit: string) => number} */
function mostIn(fields, table, side, suit) {
  const countOf = (/** @type {string | null} */ counted) => countsIn(fields, table, counted)[side - 1];
  const others = table.scoredSuits.filter((other) => other !== suit);
  const taken = sum(others.map((other) => countOf(other) || heldIn(fields, table, side, other).size));
  const room = Math.max((countOf(null) ?? Infinity) - taken, 0);
  return Math.min(countOf(suit) ?? table.suitSize, room);
}

/** @type {Check} The cards that a side is said to hold, against its counts and its best cards. */
function* namedCards(fields, table) {
  for (const suit of table.scoredSuits) {
    // No court is a better card than another.
    const holders = ofKind(table, "holder").filter(
      (point) => point.suit === suit && fields[point.field] && table.scale.has(`${point.value}`),
    );
    for (const side of table.sides) {
      const held = heldIn(fields, table, side, suit);
      const most = mostIn(fields, table, side, suit);
      if (held.size > most) {
        const point = [...held.values()][held.size - 1];
        const code = point.value === SEVEN ? `${codeOf(point)}-without-${suit}` : `${suit}-needed`;
        yield { point: point.field, code, side, found: most, limit: held.size };
      }

      const best = fields[bestField(side, suit)];
      if (!best) continue;
      const count = countsIn(fields, table, suit)[side - 1];
      const problem = { point: "primiera", side };
      for (const point of holders) {
        const isWorse = (table.scale.get(best) ?? 0) < Number(table.scale.get(`${point.value}`));
        if (+fields[point.field] === side ? isWorse : best === `${point.value}`) {
          yield { ...problem, code: `best-${cardOf(suit)}-${codeOf(point)}` };
        }
      }
      if (best !== "none" && count === 0) yield { ...problem, code: `best-${cardOf(suit)}-without-${suit}` };
      if (best === "none" && (count || held.size))
        yield { ...problem, code: `${suit}-without-best-${cardOf(suit)}` };
    }
  }
}

/** @type {Check} A run holds every card up to its end, and not the next one. */
function* runs(fields, table) {
  for (const point of ofKind(table, "run")) {
    const { field, suit } = point;
    const [side, run] = [+fields[field], +fields[`${field}_run`]];
    if (!side || !run || !suit) continue;
    const problem = { point: field, side, found: run };
    for (const holder of ofKind(table, "holder")) {
      const elsewhere = fields[holder.field] && +fields[holder.field] !== side;
      if (elsewhere && holder.suit === suit && Number(holder.value) <= run) {
        yield { ...problem, code: `${codeOf(point)}-needs-${codeOf(holder)}` };
      }
    }
    const column = bestIn(fields, table, suit);
    const holdsNext = heldIn(fields, table, side, suit).has(run + 1) || column[side - 1] === `${run + 1}`;
    if (run < KING && (holdsNext || countsIn(fields, table, suit)[side - 1] === table.suitSize)) {
      yield { ...problem, code: `${codeOf(point)}-stops-short` };
    }
    for (const other of table.sides) {
      const value = column[other - 1] === "court" ? KING : Number(column[other - 1]);
      if (other !== side && value <= run)
        yield { point: field, code: `${codeOf(point)}-holds-best-${cardOf(suit)}`, side: other };
    }
  }
}

/** @type {(fields: Fields, table: Table, side: number, suit: string) => [number, number]} */
function boundsInSuit(fields, table, side, suit) {
  const [cards = 0, count] = [null, suit].map((counted) => countsIn(fields, table, counted)[side - 1]);
  const least =
    count ?? Math.max(heldIn(fields, table, side, suit).size, cards - (table.deck - table.suitSize));
  return [least, fields[bestField(side, suit)] === "none" ? 0 : mostIn(fields, table, side, suit)];
}

/** @type {(fields: Fields, table: Table, point: Point) => Bounds} */
const boundsOf = (fields, table, point) =>
  table.sides.map((side) => {
    if (point.suit) return boundsInSuit(fields, table, side, point.suit);
    const cards = countsIn(fields, table, null)[side - 1];
    if (cards !== undefined) return [cards, cards];
    const bySuit = table.scoredSuits.map((suit) => boundsInSuit(fields, table, side, suit));
    // A picked winner is not weighed against the scopas, but a count that is under way leaves room for them.
    const swept = fields[point.field] ? 0 : 2 * scopasOf(fields, side);
    const lacking = sum(bySuit.map(([, most]) => table.suitSize - most));
    return [Math.max(sum(bySuit.map(([least]) => least)), swept), table.deck - lacking];
  });

/** @type {(bounds: Bounds, total: number) => boolean} */
const canShare = (bounds, total) =>
  bounds.every(([least, most]) => least <= most) &&
  sum(bounds.map(([least]) => least)) <= total &&
  sum(bounds.map(([, most]) => most)) >= total;

/** @type {(pick: string, bounds: Bounds, total: number) => boolean} Whether some share-out makes it right. */
function canEnd(pick, bounds, total) {
  const sides = range(1, bounds.length);
  const leaders = +pick ? [[+pick]] : sides.flatMap((a) => sides.slice(a).map((b) => [a, b]));
  return range(0, total).some((top) =>
    leaders.some((leading) => {
      /** @type {Bounds} */
      const narrowed = bounds.map(([least, most], index) =>
        leading.includes(index + 1)
          ? [Math.max(least, top), Math.min(most, top)]
          : [least, Math.min(most, +pick ? top - 1 : top)],
      );
      return canShare(narrowed, total);
    }),
  );
}

/** @type {Check} */
function* pickedCounts(fields, table) {
  for (const point of ofKind(table, "most")) {
    const [pick, bounds, total] = [
      fields[point.field],
      boundsOf(fields, table, point),
      totalOf(point, table),
    ];
    const fits = pick ? canEnd(pick, bounds, total) : canShare(bounds, total);
    if (!fits) yield { point: point.field, code: "pick-contradicted" };
  }
}

/** @type {Check} A blank may be anything from no card to the best that no other side shows. */
function* pickedPrimiera(fields, table) {
  if (!fields.primiera || !ofKind(table, "primiera").length) return;
  const sumsWith = (/** @type {(suit: string) => string} */ blank) =>
    table.sides.map((side) => {
      const cards = table.suits.map((suit) => fields[bestField(side, suit)] ?? blank(suit));
      return primieraSum(cards, table);
    });
  const [least, most] = [sumsWith(() => "none"), sumsWith((suit) => bestFree(fields, table, suit))];
  const rivals = (/** @type {number} */ side) => table.sides.filter((other) => other !== side);
  const side = +fields.primiera;
  const cards = countsIn(fields, table, null)[side - 1] ?? table.deck;
  const lacks = (/** @type {string} */ suit) =>
    fields[bestField(side, suit)] === "none" || countsIn(fields, table, suit)[side - 1] === 0;
  const wrong = side
    ? !cards || rivals(side).some((rival) => least[rival - 1] >= most[side - 1])
    : table.sides.some((each) => rivals(each).every((rival) => least[each - 1] > most[rival - 1]));
  if (table.needsEverySuit && (cards < table.suits.length || table.suits.some(lacks))) {
    yield { point: "primiera", code: "primiera-lacks-suit", side };
  } else if (wrong) {
    yield { point: "primiera", code: "pick-contradicted" };
  }
}

/** One wrong answer would contradict several right ones, so points are compared only once each is sound. */
const ROUNDS = [
  [sums, bestCards, writtenPoints],
  [piles, namedCards, runs],
  [pickedCounts, pickedPrimiera, sevensInPiles],
];

/** @type {(given: Fields, table: Table, strictly?: boolean) => Problem[]} */
export function problemsOf(given, table, strictly) {
  const fields = complete(given, table);
  for (const round of strictly ? [...ROUNDS, [dealing]] : ROUNDS) {
    const problems = round.flatMap((check) => [...check(fields, table, strictly)]);
    if (problems.length) return problems;
  }
  return [];
}
