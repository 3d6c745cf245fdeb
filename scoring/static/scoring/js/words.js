// The translated words that came with the page.
import "../../marquoir/js/site.js";
import { $ } from "./ui/dom.js";

const words = JSON.parse($("#words").textContent);

/** @type {(name: string, values?: Record<string, unknown>) => string} */
export const say = (name, values = {}) => words[name].replace(/%\((\w+)\)./g, (_, key) => values[key]);
