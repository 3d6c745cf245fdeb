// The home page: what this phone knows of its sheets that the page does not.
import { keepPage } from "../../marquoir/js/site.js";
import { forget, load, names } from "./store.js";
import { $, $$ } from "./ui/dom.js";
import { wireTableForm } from "./ui/table-form.js";

wireTableForm($(".table-form"));

/** A page from the offline cache may be older than the phone's copy of a sheet.
 * @type {(card: HTMLAnchorElement) => void} */
function showLatest(card) {
  const copy = load(`live:${card.pathname}`);
  if (!(copy?.revision > +card.dataset.revision)) return;
  const status = $("#status", new DOMParser().parseFromString(copy.html, "text/html"));
  const { totals, winner } = JSON.parse(status.dataset.state);
  $$(".sides b", card).forEach((total, index) => (total.textContent = totals[index] + (winner === index + 1 ? " ★" : "")));
  if (winner) $(":scope > h2", card.parentNode)?.remove(); // "Game in progress"
  $("small span", card).textContent = $("b", status).textContent;
}

for (const card of $$(".recent")) {
  $("mark", card).hidden = !names(`${card.dataset.sheet}:outbox:`).length;
  showLatest(card);
}

// A sheet that was deleted from this phone leaves no copy on it.
if (new URLSearchParams(location.search).has("deleted")) {
  const listed = $$(".recent").map((card) => card.pathname);
  for (const name of names("live:")) if (!listed.includes(name.slice(5))) forget(name);
  const last = load("last")?.path;
  if (last && !listed.includes(last)) {
    forget("last");
    keepPage(last);
  }
  keepPage();
}
