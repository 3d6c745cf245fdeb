// The translated words that came with the page.
import { $ } from "../../marquoir/js/site.js";

const words = JSON.parse($("#words").textContent);

/** @type {(name: string, values?: Record<string, unknown>) => string} */
export const say = (name, values = {}) => words[name].replace(/%\((\w+)\)./g, (_, key) => values[key]);

/** Rewriting the same words would have a screen reader say them again.
 * @type {(element: Element, text: unknown) => void} */
export function write(element, text) {
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}
