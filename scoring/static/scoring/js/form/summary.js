// The guide's last screen: the whole hand, and its scopas, which no question has asked for.
import { askedPoints } from "../core/guide.js";
import { awardOf, complete, pointsOf } from "../core/points.js";
import { scopasOf } from "../core/taps.js";
import { $, $$, make, write } from "../ui/dom.js";
import { nameOf, pointName, say } from "../ui/words.js";
import { figuresOf } from "./cards.js";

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
    make("p", {}, nameOf(side, names), make("b")),
    make("p.stepper", {}, fewer, make("output"), more),
    make("small"),
  );
}

/** @type {(view: EntryView, owner: Owner, why: boolean) => Content[]} `why` offers the primiera's working. */
export function summaryOf({ fields: entered, table, names }, owner, why) {
  const fields = complete(entered, table);
  const rows = askedPoints(table).map((point) => {
    const award = awardOf(fields, point, table);
    const figures = figuresOf(fields, point, table).map((figure) => `${figure ?? ""}`);
    return make(
      "li",
      {},
      make("span", {}, pointName(point)),
      why && point.kind === "primiera" && make("button.link", { type: "button", value: "why" }, say("why")),
      Number(award) ? nameOf(Number(award), names) : make("b", {}, say(award || "nobody")),
      figures.every(Boolean) && make("small", {}, figures.join("–")),
    );
  });
  return [
    make("ol.awards", {}, rows),
    make("h2", { id: "asked", tabIndex: -1 }, say("any-scopas")),
    make(
      "div.tallies",
      {},
      table.sides.map((side) => tallyOf(side, names, owner)),
    ),
  ];
}

/** The figures change in place, so that the buttons stay under the thumb. @param {EntryView} view */
export function showTallies({ fields, table, totals }) {
  const points = pointsOf(fields, table);
  for (const [index, tally] of $$(".side-tally").entries()) {
    write($("output", tally), scopasOf(fields, index + 1));
    write($("b", tally), `+${points[index]}`);
    write($("small", tally), totals ? say("new-total", { total: totals[index] + points[index] }) : "");
  }
}
