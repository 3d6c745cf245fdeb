// The point for the most sevens, then the most sixes, as scoring/engine/sevens.py has it.
import { belongsTo, countsIn, countsOf, EACH_VALUE, heldIn, ofKind, range, ranksOf, sum } from "./table.js";

/** @import { Bounds, Check } from "./checks.js" */
/** @import { Fields, Point, Table } from "./table.js" */

/** @type {(bounds: Bounds, left?: number) => number[][]} Every way to share out the four cards. */
function shares([first, ...others], left = EACH_VALUE) {
  if (!first) return left ? [] : [[]];
  return range(first[0], Math.min(first[1], left)).flatMap((count) =>
    shares(others, left - count).map((rest) => [count, ...rest]),
  );
}

/** @type {(counts: (number | undefined)[], sides: number[]) => number[]} Those of these sides with the most. */
export const levelOn = (counts, sides) =>
  sides.filter((side) => sides.every((other) => Number(counts[other - 1]) <= Number(counts[side - 1])));

/** @type {(ranks: number[][][], level: number[]) => string[]} Who can end with the point, of those level so far. */
function outcomes([rank, ...later], level) {
  if (!level[1]) return [`${level[0]}`];
  if (!rank) return ["tie"];
  // Many shares leave the same sides level.
  const leading = new Map(rank.map((share) => levelOn(share, level)).map((sides) => [`${sides}`, sides]));
  return [...leading.values()].flatMap((sides) => outcomes(later, sides));
}

/** The side or the tie that was picked, or else that the counts leave no doubt of.
 * @type {(fields: Fields, point: Point, table: Table) => string | undefined} */
export function sevensWinner(fields, point, table) {
  if (fields[point.field]) return fields[point.field];
  const ranks = ranksOf(point).map((rank) =>
    shares(countsOf(fields, rank, table).map((count) => [count ?? 0, count ?? EACH_VALUE])),
  );
  const [winner, rival] = new Set(outcomes(ranks, table.sides));
  return rival ? undefined : winner;
}

/** @type {Check} One card of each value is a coin, and three are not. */
export function* sevensInPiles(fields, table, strictly) {
  for (const point of ofKind(table, "sevens")) {
    if (!Object.keys(fields).some((name) => belongsTo(point, name))) continue;
    const [piles, coins] = [null, table.suits[0]].map((suit) => countsIn(fields, table, suit));
    /** @type {Bounds[]} */
    const ranks = [];
    for (const rank of ranksOf(point)) {
      const holder = table.sides.find((side) =>
        heldIn(fields, table, side, table.suits[0]).has(Number(rank.value)),
      );
      /** @type {Bounds} */
      const bounds = [];
      for (const [index, count] of countsOf(fields, rank, table).entries()) {
        const [side, pile] = [index + 1, piles[index] ?? table.deck];
        const least = +(side === holder);
        const room = Math.min(EACH_VALUE - 1, pile - (coins[index] ?? 0)) + +(coins[index] !== 0);
        const most = Math.min(room, pile, holder && !least ? EACH_VALUE - 1 : EACH_VALUE);
        if (Number(count) < least) yield { point: point.field, code: `${rank.field}-too-few`, side };
        if (Number(count) > most) yield { point: point.field, code: `${rank.field}-too-many`, side };
        bounds.push([count ?? least, count ?? most]);
      }
      ranks.push(bounds);
    }
    const winner = sevensWinner(fields, point, table);
    const ways = ranks.map((bounds) => shares(bounds));
    // The sheet asks only that each pile has room for its own. The guide needs a place for every card.
    const [sevens, sixes = [[]]] = strictly ? ways : ranks.map((bounds) => [bounds.map(([least]) => least)]);
    const fits = sevens.some((first) =>
      sixes.some((second) => !piles.some((pile, index) => sum([first[index], second[index]]) > Number(pile))),
    );
    if (!fits || !outcomes(ways, table.sides).some((each) => each === (winner ?? each))) {
      yield { point: point.field, code: "pick-contradicted" };
    }
  }
}
