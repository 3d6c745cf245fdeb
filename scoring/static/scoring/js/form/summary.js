// The guide's last screen: the whole hand, and its scopas, which no question has asked for.
import { askedPoints } from "../core/guide.js";
import { awardOf, complete, pointsOf } from "../core/points.js";
import { countsOf, ranksOf } from "../core/table.js";
import { scopasOf } from "../core/taps.js";
import { $, $$, make, write } from "../ui/dom.js";
import { nameOf, pointName, say } from "../ui/words.js";
import { figuresOf } from "./cards.js";

/** @import { Fields, Point, Table } from "../core/table.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { Owner, EntryView } from "./hand-form.js" */

/** @type {(side: number, names: string[], owner: Owner) => HTMLElement} */
function tallyOf(side, names, owner) {
  const [fewer, more] = ["−", "+"].map((sign, index) =>
    make(
      "button.answer.repeats",
      {
        type: "button",
        translate: false,
        ariaLabel: `${names[side - 1]} ${sign}1`,
        onclick: () => owner.scopa?.(side, index ? 1 : -1),
      },
      sign,
    ),
  );
  return make(
    `div.side-tally.s${side}`,
    {},
    nameOf(side, names),
    make("p.stepper", {}, fewer, make("output"), more),
  );
}

/** @type {(fields: Fields, point: Point, table: Table) => string} Such as "23–17", or "Sevens 2–2 · Sixes 3–1". */
function scoreOn(fields, point, table) {
  const line = (/** @type {unknown[]} */ figures) =>
    figures.every((figure) => `${figure ?? ""}`) ? figures.join("–") : "";
  if (point.kind !== "sevens") return line(figuresOf(fields, point, table));
  return ranksOf(point)
    .map((rank) => [say(`name-${rank.field}`), line(countsOf(fields, rank, table))])
    .flatMap(([name, score], _, { length }) => (score ? `${length > 1 ? name : ""} ${score}` : []))
    .join(" · ");
}

/** @type {(view: EntryView) => Content} */
function otherPoints({ fields, table, names }) {
  const scored = table.sides.filter((side) => +fields[`extra_${side}`]);
  const cells = scored.map((side) => [nameOf(side, names), make("small", {}, `+${fields[`extra_${side}`]}`)]);
  return cells.length > 0 && make("li", {}, make("span", {}, say("name-extra")), cells.flat());
}

/** @type {(view: EntryView, owner: Owner, why: boolean) => Content[]} `why` offers the primiera's working. */
export function summaryOf({ fields: entered, table, names }, owner, why) {
  const fields = complete(entered, table);
  const rows = askedPoints(table).map((point) => {
    const award = awardOf(fields, point, table);
    return make(
      "li",
      {},
      make("span", {}, pointName(point)),
      why && point.kind === "primiera" && make("button.link", { type: "button", value: "why" }, say("why")),
      Number(award) ? nameOf(Number(award), names) : make("b", {}, say(award || "nobody")),
      make("small", {}, scoreOn(fields, point, table)),
    );
  });
  return [
    make("ol.awards", {}, rows, otherPoints({ fields, table, names })),
    make("h2", { id: "asked", tabIndex: -1 }, say("any-scopas")),
    make(
      "div.tallies",
      {},
      table.sides.map((side) => tallyOf(side, names, owner)),
    ),
    make(
      "div.hand-points",
      {},
      make("h3", {}, say("this-hand")),
      table.sides.map((side) => make(`p.s${side}`, {}, nameOf(side, names), make("b"), make("small"))),
    ),
  ];
}

/** The figures change in place, so that the buttons stay under the thumb. @param {EntryView} view */
export function showTallies({ fields, table, totals }) {
  const points = pointsOf(fields, table);
  for (const [index, count] of $$(".side-tally output").entries()) write(count, scopasOf(fields, index + 1));
  for (const [index, cell] of $$(".hand-points p").entries()) {
    write($("b", cell), `+${points[index]}`);
    write($("small", cell), totals ? say("new-total", { total: totals[index] + points[index] }) : "");
  }
}
