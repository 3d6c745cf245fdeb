// The hand form: taps go in, what follows from them is filled in, and the points are previewed.
// After each change by the player it sends an "entered" event.
import "../../marquoir/js/site.js";
import { $, $$, on, write } from "./ui/dom.js";
import { coinsDisagree, showPrimiera, showSide, tapCard, toggle, turnToNextSide } from "./calculator.js";
import { activate, activateNext, setAside, showCounts, showOthers, sideOf, switchMode, wrongSum } from "./counts.js";
import { complete, leader, numbered, primieraTotals, score, toNumber } from "./engine.js";
import { fill, inputs, read } from "./fields.js";
import { keep, load } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./engine.js").Fields} Fields */

/** @type {() => HTMLFormElement} */
export const form = () => $("#hand");
const sides = +form().dataset.sides;

/** @type {Fields} What the player gave, without what follows from it. */
let given = {};
/** @type {Fields} An unsent hand's own house rules, and its answers to those that the form no longer has. */
let carried = {};

/** @type {() => string} */
export const rules = () => carried.house_rules ?? form().elements.house_rules.value;
/** @type {() => Fields} What to keep as a draft. */
export const entered = () => ({ ...carried, ...given });
/** @type {() => Fields} What to save. */
export const entry = () => ({ ...carried, ...read(form()) });

/** @type {(fields: Fields) => Fields} */
function derive(fields) {
  const seven = `best_${fields.settebello}_coins`;
  const working = Object.keys(fields).some((name) => name.startsWith("best_"));
  const noSevenYet = numbered(sides).every((side) => fields[`best_${side}_coins`] !== "7");
  const all = complete(working && fields.settebello && noSevenYet ? { [seven]: "7", ...fields } : fields, sides, rules());
  const totals = primieraTotals(all, sides, rules());
  if (totals) all.primiera ??= `${leader(totals) ?? "tie"}`;
  return all;
}

/** Show the points that the entry has so far, beside the totals and on the button. */
export function showPreview() {
  const { points, problems } = score(entry(), sides, rules());
  const whole = !Object.keys(problems).length;
  const begun = $("#overtaken")?.hidden && $("#editing").hidden && !form().hidden && Object.keys(given).some((name) => !name.startsWith("scopas"));
  write($("#preview"), whole ? points.join("–") : "");
  $$(".plus").forEach((plus, index) => write(plus, begun ? `+${points[index]}` : ""));
}

/** @param {HTMLInputElement} [typing] A box that is being typed in is left as it is, even empty. */
function show(typing) {
  const all = derive(given);
  if (typing) all[typing.name] = typing.value;
  fill(form(), given, all);
  const { problems } = score(all, sides, rules());
  for (const section of $$(".counted")) showCounts(section, all, sides, rules(), problems[section.dataset.point]);
  showPrimiera(form(), all, sides, rules());
  showPreview();
}

/** @type {(point: string, message: string) => void} */
function setError(point, message) {
  write($(`#error-${point}`) ?? $("#error-form"), message);
  for (const input of $$(`[data-point=${point}] .count`)) input.ariaInvalid = message ? "true" : null;
}

/** @type {(errors: Record<string, string>) => void} Messages by point. The first is brought into view. */
export function showErrors(errors) {
  for (const error of $$(".error", form())) setError(error.id.slice(6), errors[error.id.slice(6)] ?? "");
  show();
  const first = $(".error:not(:empty)", form());
  if (!first) return;
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
  first.scrollIntoView({ block: "center" });
}

/** @type {() => Record<string, string>} What the phone itself can tell is missing or does not add up. */
export function localErrors() {
  const all = entry();
  return Object.fromEntries(
    Object.entries(score(all, sides, rules()).problems).map(([point, problem]) => [
      point,
      problem.endsWith("-sum") ? wrongSum(point, all, sides, rules()) : say(problem),
    ]),
  );
}

/** Put an entry in the form. Whatever follows from the rest of it will follow the next change too.
 * @type {(fields: Fields) => void} */
export function enter(fields) {
  const asked = inputs(form()).map(({ name }) => name);
  const only = (/** @type {(name: string) => unknown} */ test) =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => test(name)));
  given = only((name) => asked.includes(name));
  carried = only((name) => fields.house_rules && !asked.includes(name) && /^(house_rules|re_bello|napola)/.test(name));
  // The settebello stays as it was said, so that a slip in the best coins is pointed out rather than followed.
  const names = Object.keys(given).filter((name) => name !== "settebello").reverse();
  for (const name of [...names.filter((name) => !name.includes("_")), ...names]) {
    const { [name]: value, ...rest } = given;
    if (derive(rest)[name] === value) given = rest;
  }
  for (const section of $$(".counted")) {
    const { point } = section.dataset;
    delete setAside[point];
    const counted = numbered(sides).some((side) => given[`${point}_${side}`]);
    section.classList.toggle("picking", !counted && !!(fields[point] || load("picking")));
    activateNext(section, fields, sides, 0);
    showOthers(section);
  }
  form().classList.toggle("pick-mode", !$(".counted:not(.picking)"));
  form().autocomplete = "off";
  $("#work-out").open = names.some((name) => name.startsWith("best_"));
  showSide(form(), 1);
  turnToNextSide(form(), derive(given), sides);
  show();
}

/** @type {(side: number | string) => number} */
export const scopasOf = (side) => toNumber(given[`scopas_${side}`]) || 0;

/** @type {(side: number | string, more: number) => void} */
export function addScopas(side, more) {
  const count = scopasOf(side) + more;
  given[`scopas_${side}`] = count > 0 ? `${count}` : "";
  show(document.activeElement.matches(".counted .count") ? document.activeElement : undefined);
}

/** @type {(element: Element, typing?: HTMLInputElement) => void} */
export function changed(element, typing) {
  for (const name in given) if (!given[name].trim()) delete given[name];
  setError(element.closest("[data-point]").dataset.point, "");
  show(typing);
  document.dispatchEvent(new Event("entered"));
}

/** A side takes the turn with its box, and passes it on by typing a count.
 * @type {(input: HTMLInputElement, typed?: boolean) => void} */
function takeTurn(input, typed) {
  const section = input.closest(".counted");
  const side = +input.name.at(-1);
  if (!section) return;
  if (typed && sides > 2) activateNext(section, given, sides, side);
  else activate(section, side);
}

on("input", ".count", (input) => {
  given[input.name] = input.value;
  takeTurn(input, !!input.value.trim());
  changed(input, input);
});
on("focusout", ".count", () => show());
on("click", ".count", (input) => takeTurn(input));
on("focusin", ".count", (input) => {
  takeTurn(input);
  input.select();
});

on("click", ".pad [value]", (chip) => {
  const section = chip.closest(".counted");
  const { point } = section.dataset;
  const side = sideOf(chip);
  const recount = !!given[`${point}_${side}`];
  if (sides === 2) delete given[`${point}_${3 - side}`];
  given[`${point}_${side}`] = chip.value;
  // A count that breaks the sum is likely a slip of the thumb, so its side keeps the turn.
  const slip = !recount && score(given, sides, rules()).problems[point] === `${point}-sum`;
  if (!slip) activateNext(section, given, sides, side, recount);
  showOthers(section);
  changed(chip);
});

on("click", "[data-more]", (button) => {
  const section = button.closest(".counted");
  activate(section, sideOf(button));
  showOthers(section, button.ariaExpanded === "true" ? undefined : button);
  show();
  $(".others", section).scrollIntoView({ block: "nearest" });
});

on("click", "#hand [type=radio]", (radio, event) => {
  const { name, value } = radio;
  if (name.startsWith("best_")) tapCard(given, radio, event, derive);
  else if (name === "napola") toggle(given, radio, event);
  else given[name] = value;
  if (name === "settebello" && coinsDisagree(derive(given), sides)) {
    for (const side of numbered(sides)) delete given[`best_${side}_coins`];
    setError("primiera", "");
  }
  if (name === "napola") given.napola_run = given.napola ? (given.napola_run ?? "3") : "";
  if (name.startsWith("best_")) delete given.primiera;
  changed(radio);
});

on("click", "[data-tab]", (tab) => showSide(form(), +tab.dataset.tab));
on("click", "#work-out > summary", (summary) => {
  if (!summary.parentNode.open) setTimeout(() => $(".calculator").scrollIntoView({ block: "nearest" }));
});

on("click", "[data-mode]", (button) => {
  const picking = form().classList.toggle("pick-mode");
  const all = derive(given);
  keep("picking", picking);
  for (const section of $$(".counted")) switchMode(section, picking, given, all, sides);
  changed(button);
});
