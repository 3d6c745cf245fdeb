// Whether the deck can be shared out as an entry says. The sheet takes this on trust, since it always has.
// The guide and the calculator do not.
import { bestIn, countsIn, heldIn, ofKind, range, sum } from "./table.js";

/** @import { Check } from "./checks.js" */
/** @import { Fields, Table } from "./table.js" */

/** @typedef {{value: number, card: string, sides: number}} Place Who may hold a card, a bit for each side. */

/** @type {(fields: Fields, table: Table, suit: string) => Place[] | undefined} Nothing if a best card is not free. */
function placesIn(fields, table, suit) {
  const column = bestIn(fields, table, suit);
  const places = range(1, 10)
    .map((value) => ({ value, card: value > 7 ? "court" : `${value}`, sides: 2 ** column.length - 1 }))
    .filter(({ card }) => table.scale.has(card));
  for (const [index, best] of column.entries()) {
    const held = heldIn(fields, table, index + 1, suit);
    const most = table.scale.get(best ?? "7") ?? 0;
    for (const place of places) {
      const endsRun = +fields[`${held.get(place.value - 1)?.field}_run`] === place.value - 1;
      if (held.has(place.value)) place.sides &= 1 << index;
      if (endsRun || Number(table.scale.get(place.card)) > most) place.sides &= ~(1 << index);
    }
  }
  for (const [index, best] of column.entries()) {
    // The courts are alike here, so any will do that is this side's already, or else free.
    const free = places.filter(({ card, sides }) => card === best && sides & (1 << index));
    const place = free.find(({ sides }) => sides === 1 << index) ?? free[0];
    if (place) place.sides = 1 << index;
    else if (best && best !== "none") return undefined;
  }
  return places;
}

/** Hall's theorem: the cards fit if each group of counted sides has enough within its reach, and room for those
 * that can go nowhere else.
 * @type {(places: Place[], counts: (number | undefined)[]) => boolean} */
const canDeal = (places, counts) =>
  range(0, 2 ** counts.length - 1).every((group) => {
    const total = sum(counts.map((count, index) => (group & (1 << index) ? Number(count) : 0)));
    const reach = (/** @type {number} */ bits) => places.filter(({ sides }) => sides & bits).length;
    // A group with an uncounted side has no total to hold it to.
    return Number.isNaN(total) || (total <= reach(group) && total >= places.length - reach(~group));
  });

/** The coins, which come first, must fit their counts, the deck the piles, and the other suits the difference.
 * @type {(bySuit: Place[][], fields: Fields, table: Table) => boolean} */
function fitsCounts([first, ...others], fields, table) {
  const [cards, counts] = [null, table.suits[0]].map((suit) => countsIn(fields, table, suit));
  const rest = cards.map((count, index) => Number(count) - Number(counts[index]));
  return canDeal(first, counts) && canDeal(others.flat(), rest) && canDeal([first, ...others].flat(), cards);
}

/** A side must hold a card if the deck cannot be shared out with that card anywhere else.
 * @type {(fields: Fields, table: Table, side: number, suit: string | null, value: number) => boolean} */
function mustHold(fields, table, side, suit, value) {
  const bySuit = /** @type {Place[][]} */ (table.suits.map((suit) => placesIn(fields, table, suit)));
  for (const place of bySuit[table.suits.indexOf(`${suit}`)]) {
    if (place.value === value) place.sides &= ~(1 << (side - 1));
  }
  return !fitsCounts(bySuit, fields, table);
}

/** @type {Check} */
export function* dealing(fields, table) {
  const bySuit = table.suits.map((suit) => placesIn(fields, table, suit));
  const suit = table.suits[bySuit.indexOf(undefined)];
  if (suit) return yield { point: "primiera", code: "best-too-low", suit };
  const deniesRun = ofKind(table, "run").some(
    ({ field, suit }) =>
      fields[field] === "" &&
      table.sides.some((side) =>
        range(1, table.runs[0]).every((value) => mustHold(fields, table, side, suit, value)),
      ),
  );
  if (deniesRun || !fitsCounts(/** @type {Place[][]} */ (bySuit), fields, table)) {
    yield { point: "primiera", code: "pick-contradicted" };
  }
}
