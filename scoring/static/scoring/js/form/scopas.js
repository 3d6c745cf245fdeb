// The tiles' part in the form: each side's scopas, and the points that the entry would add.
import { pointsOf } from "../core/points.js";
import { scopasOf } from "../core/taps.js";
import { showPlus, showScopas } from "../ui/board.js";

/** @type {(sitting: import("./hand-form.js").Sitting, withPoints: boolean) => void} */
export function showInTiles({ fields, table }, withPoints) {
  showScopas(table.sides.map((side) => scopasOf(fields, side)));
  showPlus(withPoints ? pointsOf(fields, table) : undefined);
}
