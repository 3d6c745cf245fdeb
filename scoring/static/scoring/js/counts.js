// Cards and denari: the chips, whose turn it is to count, and picking the winner instead.
import "../../marquoir/js/site.js";
import { $, $$, write } from "./ui/dom.js";
import { counts, deckHas, leader, numbered, sum } from "./engine.js";
import { colour } from "./fields.js";
import { say } from "./words.js";

/** @typedef {import("./engine.js").Fields} Fields */

/** The shared chips go to this side.
 * @type {(section: HTMLElement, side: number) => void} */
export function activate(section, side) {
  section.dataset.side = side;
  $$(".counts label", section).forEach((label, index) => label.classList.toggle("active", index + 1 === side));
  for (const pad of $$(".shared", section)) colour(pad, side);
  for (const chip of $$(".shared [value]", section)) chip.setAttribute("aria-describedby", `who-${side}`);
}

/**
 * The turn goes round the table, to the next side that has not counted. One whose count was filled in gets its
 * turn too, or its tap would overwrite the count before, and still add up.
 * @param {HTMLElement} section
 * @param {Fields} given
 * @param {number} sides
 * @param {number} after The side that has just counted, or 0.
 * @param {boolean} [recount] Whether it changed its count. The others may then be changing theirs, in order.
 */
export function activateNext(section, given, sides, after, recount) {
  const round = numbered(sides).map((step) => ((after + step - 1) % sides) + 1);
  const waiting = round.filter((side) => !given[`${section.dataset.point}_${side}`]);
  activate(section, waiting.length > (recount ? 1 : 0) ? waiting[0] : round[0]);
}

/** Open the other counts from one "…" button, or close them.
 * @type {(section: HTMLElement, opener?: HTMLElement) => void} */
export function showOthers(section, opener) {
  for (const button of $$("[data-more]", section)) button.ariaExpanded = `${button === opener}`;
  $(".others", section).hidden = !opener;
}

/** @type {(chip: HTMLElement) => number} The side that a chip counts for. */
export const sideOf = (chip) => +chip.closest("[data-side]").dataset.side;

/** @type {Record<string, {pick?: string, typed: Fields}>} The counts that picking has set aside, by point. */
export const setAside = {};

/** Turn a point's counts into the winner that they show. They come back unless another winner was picked.
 * @type {(section: HTMLElement, picking: boolean, given: Fields, all: Fields, sides: number) => void} */
export function switchMode(section, picking, given, all, sides) {
  const { point } = section.dataset;
  const known = counts(all, point, sides);
  if (picking) {
    const typed = Object.entries(given).filter(([name]) => name.startsWith(`${point}_`));
    for (const [name] of typed) delete given[name];
    if (known.every((count) => count >= 0)) given[point] = `${leader(known) ?? "tie"}`;
    setAside[point] = { pick: given[point], typed: Object.fromEntries(typed) };
  } else {
    if (setAside[point]?.pick === given[point]) Object.assign(given, setAside[point]?.typed);
    delete given[point];
  }
  section.classList.toggle("picking", picking);
}

/** @type {(point: string, fields: Fields, sides: number, rules: string) => string} */
export const wrongSum = (point, fields, sides, rules) =>
  say(`${point}-sum`, { found: sum(counts(fields, point, sides).map((count) => count ?? 0)), limit: deckHas(point, rules) });

/** @type {(section: HTMLElement, all: Fields, sides: number, rules: string, problem?: string) => void} */
export function showCounts(section, all, sides, rules, problem) {
  const { point } = section.dataset;
  const known = counts(all, point, sides);
  for (const chip of $$(".pad [value]", section)) chip.ariaPressed = `${known[sideOf(chip) - 1] === +chip.value}`;

  // One card miscounted would change the result, and the last pile was not counted but worked out.
  const [first, second] = [...known].sort((a, b) => b - a);
  const filledIn = point === "cards" && first - second <= 2 && $("label:has([data-auto])", section);
  const close = filledIn ? say(sides === 2 ? "close" : "close-for", { name: filledIn.textContent }) : "";
  const wrong = problem === `${point}-sum` && !$(".error", section).textContent;
  write($(".hint", section), wrong ? wrongSum(point, all, sides, rules) : close);
}
