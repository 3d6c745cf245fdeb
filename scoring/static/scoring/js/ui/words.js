// The translated words and the game's description. They come with the page, so that they are there with no signal.
import { inText } from "../core/players.js";
import { $, make } from "./dom.js";

/** @import { Content } from "./dom.js" */

/** Only the home page has `setup`.
 * @type {{words: Record<string, string>, scheme: import("../core/table.js").Scheme, setup: import("../core/start.js").Setup}} */
export const given = JSON.parse($("#words").textContent);

/** @type {(value: Content) => Content} */
const isolated = (value) => (typeof value === "string" ? inText(value) : value);

/** @type {(name: string, values?: Record<string, Content>) => Content[]} A message whose values may be elements. */
export const phrase = (name, values = {}) =>
  given.words[name].split(/%\((\w+)\)./).map((part, index) => (index % 2 ? isolated(values[part]) : part));

/** @type {(name: string, values?: Record<string, string | number | undefined>) => string} */
export const say = (name, values) => phrase(name, values).join("");

/** @type {(problem: import("../core/checks.js").Problem, names: string[]) => string} */
export const sayProblem = ({ code, side = 0, suit, ...figures }, names) =>
  say(given.words[code] ? code : "pick-contradicted", {
    ...figures,
    name: names[side - 1],
    suit: suit && say(suit),
  });

/** @type {(point: import("../core/table.js").Point) => string} One that only counts sevens is called that. */
export const pointName = ({ field, ranks }) => say(`name-${ranks.length === 1 ? ranks[0][0] : field}`);

/** @type {(side: number, names: string[]) => HTMLElement} A side's name, in its colour. */
export const nameOf = (side, names) => make(`bdi.name.s${side}`, { translate: false }, names[side - 1]);

/** @type {(suit: string | null | undefined) => Content} The sign of a suit, as the reader's deck has it. */
export function signOf(suit) {
  if (!suit) return "";
  const sign = make("span", {
    innerHTML: `<svg class="icon ${suit}" role="img"><use href="#i-${suit}"/></svg>`,
  });
  $("svg", sign).setAttribute("aria-label", say(suit));
  return sign;
}
