// The new-game form offers to add its game to a series that knows all of its players.
import { startAddress } from "../core/addresses.js";
import { inText } from "../core/players.js";
import { allAmong } from "../core/start.js";
import { $, $$, make } from "./dom.js";
import { phrase } from "./words.js";

/** @import { Fields } from "../core/table.js" */

/** @type {(card: HTMLElement, known: string[]) => string} Its title, or else its players, the leaders first. */
const seriesName = ({ dataset }, known) =>
  dataset.name || known.slice(0, 3).map(inText).join(", ") + (known.length > 3 ? "…" : "");

export function offerSeries() {
  const fields = /** @type {Fields} */ (Object.fromEntries(new FormData($(".table-form"))));
  const known = (/** @type {HTMLElement} */ { dataset }) => JSON.parse(String(dataset.names));
  const card = $$(".recent[data-names]").find((each) => allAmong(fields, known(each)));
  const offer = $("#count-in");
  offer.hidden = !card;
  if (card) {
    const series = make("bdi", { translate: false }, seriesName(card, known(card)));
    const label = make("span.name", {}, phrase("count-in", { series }));
    // A box that loses the focus reports a change in the middle of the tap on this label.
    if (label.textContent !== $("span", offer).textContent) $("span", offer).replaceWith(label);
  }
  const start = $("#start");
  if (card && $("input", offer).checked) start.dataset.into = card.dataset.path;
  else delete start.dataset.into;
  start.formAction = startAddress(start.dataset.into);
}
