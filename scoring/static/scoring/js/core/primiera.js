// The primiera while some best cards are still unknown: what each side may reach, and when that settles it.
import { bestField, bestIn, countsIn, heldIn, sum } from "./table.js";

/** @import { Fields, Table } from "./table.js" */

/** @typedef {{side: number, least: number, most: number, blanks: string[]}} Prospect `blanks` are suits. */

/** The sum of a side that lacks a suit. */
export const OUT = -1;

/** @type {(cards: string[], table: Table) => number} */
export const primieraSum = (cards, table) =>
  cards.includes("none") && table.needsEverySuit ? OUT : sum(cards.map((card) => table.scale.get(card)));

/** @type {(fields: Fields, table: Table, suit: string) => string} The best card that no side has shown. */
export function bestFree(fields, table, suit) {
  const shown = bestIn(fields, table, suit);
  return [...table.scale.keys()].find((card) => !shown.includes(card)) ?? "court";
}

/** The counts narrow a blank down: a pile with coins has at least a court, and one with none has nothing.
 * @type {(fields: Fields, table: Table) => Prospect[]} */
export const prospectsOf = (fields, table) =>
  table.sides.map((side) => {
    const cards = countsIn(fields, table, null)[side - 1] ?? table.deck;
    const hopeless = cards === 0 || (cards < table.suits.length && table.needsEverySuit);
    const extremes = table.suits.map((suit) => {
      const given = fields[bestField(side, suit)];
      const count = countsIn(fields, table, suit)[side - 1];
      if (given) return [given, given];
      if (hopeless || count === 0) return ["none", "none"];
      return [
        count || heldIn(fields, table, side, suit).size ? "court" : "none",
        bestFree(fields, table, suit),
      ];
    });
    const [least, most] = [0, 1].map((end) => {
      const hand = extremes.map((pair) => pair[end]);
      return primieraSum(hand, table);
    });
    return { side, least, most, blanks: table.suits.filter((suit) => !fields[bestField(side, suit)]) };
  });

/** @type {(prospects: Prospect[]) => string | undefined} The winning side or "tie", once no card can change it. */
export function certainWinner(prospects) {
  const top = Math.max(...prospects.map(({ least }) => least));
  const contenders = prospects.filter(({ most }) => most >= top);
  if (contenders.length === 1) return `${contenders[0].side}`;
  const level = prospects.filter(({ least }) => least === top).length > 1;
  return level && contenders.every(({ most }) => most === top) ? "tie" : undefined;
}

/**
 * The best card to ask for next: that of the side that can reach the most, since every other side must beat it.
 * @param {Fields} fields
 * @param {Table} table
 * @param {boolean} everything Whether to go on to the full sums.
 * @returns {{side: number, suit: string} | undefined}
 */
export function nextBestCard(fields, table, everything) {
  const prospects = prospectsOf(fields, table);
  if (!everything && certainWinner(prospects)) return undefined;
  const pile = (/** @type {Prospect} */ { side }) => countsIn(fields, table, null)[side - 1] ?? 0;
  const [first] = prospects
    .filter(({ least, most, blanks }) => blanks.length && (everything || least < most))
    .sort((a, b) => b.most - a.most || pile(b) - pile(a));
  if (!first) return undefined;
  // A suit that was not counted may be missing, which would end this side's questions.
  const uncounted = first.blanks.find((suit) => !countsIn(fields, table, suit)[first.side - 1]);
  return { side: first.side, suit: uncounted ?? first.blanks[0] };
}
