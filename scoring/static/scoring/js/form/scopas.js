// The tiles' part in the form: each side's scopas, and the points that the entry would add.
import { pointsOf } from "../core/points.js";
import { scopasOf } from "../core/taps.js";
import { showPlus, showScopas } from "../ui/board.js";
import { on } from "../ui/dom.js";

/** @type {(note: (side: number, more: number) => void) => void} */
export function wireScopas(note) {
  on("click", "[data-scopa]", (button) => note(+button.dataset.scopa, 1));
  on("click", "[data-minus]", (button) => note(+button.dataset.minus, -1));
}

/** @type {(sitting: import("./hand-form.js").Sitting, withPoints: boolean) => void} */
export function showInTiles({ fields, table }, withPoints) {
  showScopas(table.sides.map((side) => scopasOf(fields, side)));
  showPlus(withPoints ? pointsOf(fields, table) : undefined);
}
