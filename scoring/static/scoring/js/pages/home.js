// The home page: what this phone knows of its sheets that the page does not.
import "./site.js";
import { copyOf, forgetCopy, keepPage } from "../sync/copies.js";
import { store } from "../sync/store.js";
import { $, $$, write } from "../ui/dom.js";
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

// A sheet that was deleted from this phone leaves no copy on it.
if (new URLSearchParams(location.search).has("deleted")) {
  const listed = $$(".recent").map((card) => card.pathname);
  const last = store.load("last")?.path.match(/^\/s\/.*?\//)?.[0];
  for (const path of [...store.names("live:").map((name) => name.slice(5)), last]) {
    if (path && !listed.includes(path)) forgetCopy(path);
  }
  if (!listed.includes(last)) store.forget("last");
  keepPage();
}
