// Card faces, the figures that decided a point, and the best cards of each side as far as they are known.
import { hasBestCards } from "../core/points.js";
import { certainWinner, OUT, prospectsOf } from "../core/primiera.js";
import { bestField, countsOf, ranksOf } from "../core/table.js";
import { make } from "../ui/dom.js";
import { nameOf, say, signOf } from "../ui/words.js";

/** @import { Prospect } from "../core/primiera.js" */
/** @import { Fields, Point, Table } from "../core/table.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { EntryView } from "./hand-form.js" */

/** @type {(card: string, suit: string | undefined) => Content[]} A best card, in the reader's letters and suits. */
export function faceOf(card, suit) {
  if (card === "none") return [say("none")];
  const printed = { italian: ["A", "FCR"], spanish: ["1", "10–12"] }[
    `${document.documentElement.dataset.suits}`
  ];
  const [ace, court] = printed ?? ["A", say("courts")];
  const rank = { 1: ace, court: make("span", {}, court) }[card] ?? card;
  return [make(`b.rank.${suit}`, { translate: false }, rank), signOf(suit)];
}

/** @type {(prospect: Prospect) => string} For a button: a sum, once all four cards are known. */
const shortSum = ({ least, most }) => (least === most && most !== OUT ? `${most}` : "");

/** @type {(prospect: Prospect, wins: boolean) => Content[]} */
function sumInWords({ least, most }, wins) {
  if (most === OUT) return [make("small", {}, say("out"))];
  const bound = least < most && make("small", {}, say(wins ? "at-least" : "at-most"), " ");
  return [bound, make("b", {}, wins ? least : most)];
}

/** @type {(view: EntryView, withSums?: boolean) => HTMLElement} `fields` are completed. */
export function cardsSoFar({ fields, table, names }, withSums) {
  const prospects = prospectsOf(fields, table);
  const winner = withSums && Number(certainWinner(prospects));
  const rows = prospects.map((prospect) => {
    const { side } = prospect;
    const cards = table.suits.map((suit) => {
      const card = fields[bestField(side, suit)];
      return card && card !== "none"
        ? make("span.slot.card", {}, faceOf(card, suit))
        : make("span.slot", {}, card && "–");
    });
    const sum = withSums && make("span.sum", {}, sumInWords(prospect, side === winner));
    return make(
      `li.s${side}.${side === winner ? "takes" : ""}`,
      {},
      nameOf(side, names),
      make("span.slots", {}, cards),
      sum,
    );
  });
  return make(`ol.so-far.${withSums ? "with-sums" : ""}`, {}, rows);
}

/** @type {(fields: Fields, point: Point, table: Table) => (string | number | undefined)[]} What decided a point. */
export function figuresOf(fields, point, table) {
  if (point.kind === "most") return countsOf(fields, point, table);
  if (point.kind === "primiera" && hasBestCards(fields)) return prospectsOf(fields, table).map(shortSum);
  return table.sides.map((side) =>
    ranksOf(point)
      .flatMap(({ field }) => {
        const count = fields[`${field}_${side}`];
        return count ? say(`${+count === 1 ? "one" : "many"}-${field}`, { count }) : [];
      })
      .join(", "),
  );
}
