// Reading and writing an entry's fields. Those that were filled in for the player carry `data-auto`.
import "../../marquoir/js/site.js";
import { $$ } from "./ui/dom.js";

/** @typedef {import("./engine.js").Fields} Fields */

/** @type {(form: HTMLFormElement) => HTMLInputElement[]} */
export const inputs = (form) => $$(".count, [type=radio]", form);

/** @type {(form: HTMLFormElement) => Fields} */
export const read = (form) =>
  Object.fromEntries(
    inputs(form)
      .filter((input) => (input.type !== "radio" || input.checked) && input.value.trim())
      .map((input) => [input.name, input.value]),
  );

/**
 * @param {HTMLFormElement} form
 * @param {Fields} given What the player gave.
 * @param {Fields} all That, and what follows from it.
 */
export function fill(form, given, all) {
  for (const input of inputs(form)) {
    const value = all[input.name] ?? "";
    if (input.type === "radio") input.checked = input.value === value;
    else if (input.value !== value) input.value = value;
    input.toggleAttribute("data-auto", !!value && !given[input.name]);
  }
}

/** Give an element a side's colour.
 * @type {(element: Element, side: number | string) => void} */
export function colour(element, side) {
  element.className = `${element.className.replace(/ s\d/, "")} s${side}`;
}
