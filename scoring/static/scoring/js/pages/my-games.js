// "My games". What it forgets also leaves the phone's offline copies, unless a hand of it is still to be sent.
import "./other.js";
import { sheetIn } from "../core/addresses.js";
import { Outbox } from "../core/outbox.js";
import { keepPage } from "../sync/copies.js";
import { store, tabStore } from "../sync/store.js";
import { $ } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";

/** @import { SheetState } from "../core/game.js" */

const query = new URLSearchParams(location.search);

/** @param {SheetState} [state] */
function isForgotten(state) {
  const named = state && (state.id === query.get("game") || `${state.series}` === query.get("series"));
  return named && !new Outbox(store).actions(state.id).length;
}

/** @param {Cache} cache */
async function dropPages(cache) {
  for (const request of await cache.keys()) {
    if (!sheetIn(new URL(request.url).pathname)) continue;
    const html = (await (await cache.match(request))?.text()) ?? "";
    const status = $("#status", new DOMParser().parseFromString(html, "text/html").body);
    if (status && isForgotten(JSON.parse(status.dataset.state))) await cache.delete(request);
  }
}

async function dropCopies() {
  for (const name of store.names("live:")) if (isForgotten(store.load(name)?.state)) store.forget(name);
  // The way back from the rules then asks the server for the latest game.
  store.forget("last");
  tabStore.keep("place", null);
  try {
    sessionStorage.removeItem("htmx-current-path-for-history"); // htmx notes the last sheet's address.
  } catch {} // Where the browser refuses storage, nothing was noted.
  for (const name of (await window.caches?.keys()) ?? []) await dropPages(await caches.open(name));
}

submitOnce();
if (query.has("series") || query.has("game")) dropCopies();
keepPage("/"); // Its copy may list what has just been forgotten, restored or copied.
