// The new-game form offers to count its game in a series that knows all of its players.
import { startAddress } from "../core/addresses.js";
import { allAmong } from "../core/start.js";
import { $, $$, make } from "./dom.js";
import { phrase, say } from "./words.js";

/** @import { Fields } from "../core/table.js" */

/** @type {(card: HTMLElement, known: string[]) => string} Its title, or else its players, the leaders first. */
const seriesName = ({ dataset }, known) =>
  dataset.name || known.slice(0, 3).join(", ") + (known.length > 3 ? "…" : "");

export function offerSeries() {
  const fields = /** @type {Fields} */ (Object.fromEntries(new FormData($(".table-form"))));
  const known = (/** @type {HTMLElement} */ { dataset }) => JSON.parse(String(dataset.names));
  const card = $$(".recent[data-names]").find((each) => allAmong(fields, known(each)));
  const start = $("#start");
  $("#apart").hidden = !card;
  const series = card && make("bdi", { translate: false }, seriesName(card, known(card)));
  const label = make("span.name", {}, series ? phrase("count-in", { series }) : say("start"));
  // A box that loses the focus reports a change in the middle of the tap on this button.
  if (label.textContent !== start.textContent) start.replaceChildren(label);
  if (card) start.dataset.into = card.dataset.path;
  else delete start.dataset.into;
  start.formAction = startAddress(card?.dataset.path);
}
