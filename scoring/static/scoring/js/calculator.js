// The grid of best cards: the same on the hand form and on its own page.
import "../../marquoir/js/site.js";
import { $, $$, write } from "./ui/dom.js";
import { SUITS, bestCards, leader, numbered, primieraTotal, primieraTotals } from "./engine.js";
import { say } from "./words.js";

/** @typedef {import("./engine.js").Fields} Fields */

/** Tapping a choice again takes it back, unless that is only the second half of a double tap.
 * @type {(given: Fields, radio: HTMLInputElement, event: MouseEvent) => void} */
export function toggle(given, { name, value }, event) {
  if (given[name] === value && event.detail < 2) delete given[name];
  else given[name] = value;
}

/** @type {(fields: Fields, sides: number) => boolean} Whether a best coin is at odds with the settebello. */
export const coinsDisagree = (fields, sides) =>
  numbered(sides).some((side) => {
    const best = fields[`best_${side}_coins`];
    return best && fields.settebello && (best === "7") !== (side === +fields.settebello);
  });

/**
 * Make room for a best card just tapped: the latest tap wins over what it contradicts.
 * @param {Fields} given
 * @param {string} name
 * @param {number} sides
 */
function makeRoom(given, name, sides) {
  const value = given[name];
  for (const side of numbered(sides)) {
    const other = name.replace(/\d/, side);
    const sameCard = +value && given[other] === value;
    const noSeven = sides === 2 && value !== "7" && given[other] !== "7";
    if (other !== name && value && (sameCard || noSeven)) delete given[other];
  }
}

/** With more than two sides, one side's cards show at a time.
 * @type {(form: HTMLFormElement, side: number) => void} */
export function showSide(form, side) {
  for (const suit of $$(".suit", form)) suit.classList.toggle("active", +suit.dataset.side === side);
  for (const tab of $$("[data-tab]", form)) tab.ariaPressed = `${+tab.dataset.tab === side}`;
}

/** Once a side has given its four cards, turn to the next one that has not.
 * @type {(form: HTMLFormElement, fields: Fields, sides: number) => void} */
export function turnToNextSide(form, fields, sides) {
  const unfinished = numbered(sides).filter((side) => !bestCards(fields, side).every(Boolean));
  const shown = +$(".suit.active", form)?.dataset.side;
  if (!unfinished.includes(shown)) showSide(form, unfinished[0] ?? (shown || 1));
}

/** The card whose tap last turned the grid to another side. */
let turnedBy = "";

/**
 * Take a tap on a best card. The grid turns when it finishes a side, and stays for a side that is being corrected.
 * @param {Fields} given
 * @param {HTMLInputElement} radio
 * @param {MouseEvent} event
 * @param {(fields: Fields) => Fields} completed Fills in what follows.
 */
export function tapCard(given, radio, event, completed) {
  const { form, name, value } = radio;
  const sides = +form.dataset.sides;
  const card = name.replace(/\d/, value);
  // The second half of a double tap has landed on the next side's grid.
  if (card === turnedBy && event.detail > 1) return;
  const finished = bestCards(completed(given), +name.match(/\d/)).every(Boolean);
  toggle(given, radio, event);
  makeRoom(given, name, sides);
  if (!finished) turnToNextSide(form, completed(given), sides);
  turnedBy = sides > 2 && !radio.closest(".active") ? card : "";
}

/** Show the sums, the verdict, and which cards are taken.
 * @type {(form: HTMLFormElement, fields: Fields, sides: number, rules: string) => void} */
export function showPrimiera(form, fields, sides, rules) {
  const totals = primieraTotals(fields, sides, rules);
  const winner = totals && leader(totals);
  const nameOf = (/** @type {number} */ side) => $(`#who-${side}`).textContent;
  const verdict = [];
  for (const side of numbered(sides)) {
    const cards = bestCards(fields, side);
    const total = primieraTotal(cards, rules);
    const shown = $(`#sum-${side}`);
    write(shown, total === null ? "✕" : cards.every(Boolean) ? total : total ? `${total}…` : "");
    shown.parentNode.classList.toggle("takes", side === winner);
    const lacking = SUITS.filter((_, index) => cards[index] === "none").map((suit) => say(suit));
    if (total === null) verdict.push(say("out", { name: nameOf(side), suits: lacking.join(", ") }));
  }
  if (winner) verdict.push(say("takes", { name: nameOf(winner) }));
  else if (totals) verdict.push(say(verdict.length === sides ? "nobody" : "tie"));
  const odd = coinsDisagree(fields, sides);
  write($(".verdict", form), odd ? say("best-coin-settebello") : verdict.join(" "));
  $(".verdict", form).classList.toggle("odd", odd);

  for (const input of $$(".suit input", form)) {
    const holds = (/** @type {number} */ side) => fields[input.name.replace(/\d/, side)] === input.value;
    const taken = !!+input.value && !input.checked && numbered(sides).some(holds);
    input.classList.toggle("taken", taken);
    if (taken) input.setAttribute("aria-describedby", "taken");
    else input.removeAttribute("aria-describedby");
  }
}
