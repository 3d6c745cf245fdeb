// The home page: what this phone knows of its sheets that the page does not.
import "./site.js";
import { copyOf } from "../sync/copies.js";
import { store } from "../sync/store.js";
import { $, $$, write } from "../ui/dom.js";
import { forgetDeleted } from "../ui/links.js";
import { wireTableForm } from "../ui/table-form.js";

/** A page from the offline cache may be older than the phone's copy of a sheet.
 * @param {HTMLAnchorElement} card */
function showLatest(card) {
  const state = copyOf(card.pathname)?.state;
  if (!state || state.revision <= Number(card.dataset.revision)) return;
  const { totals, winner, serials } = state;
  for (const [index, total] of $$(".sides b", card).entries()) {
    write(total, totals[index] + (winner === index + 1 ? " ★" : ""));
  }
  if (winner) card.parentElement?.querySelector(":scope > h2")?.remove(); // "Game in progress"
  const status = $("small span", card);
  write(status, winner ? status.dataset.over : status.dataset.hand.replace("#", serials.length + 1));
}

wireTableForm($(".table-form"));
for (const card of $$(".recent")) {
  $("mark", card).hidden = !store.names(`${card.dataset.sheet}:outbox:`).length;
  showLatest(card);
}
forgetDeleted();
