// The way back from the rules, whose pages are the same for everybody.

import { sheetIn } from "../core/addresses.js";
import { store, tabStore } from "../sync/store.js";
import { $$ } from "./dom.js";

/** @typedef {{path: string, score: string}} Place */

/** @type {Place | undefined} */
let here;

function noteHere() {
  if (!here) return;
  if (sheetIn(here.path)) store.keep("last", here);
  tabStore.keep("place", here);
}

/** @param {string} [score] */
export function markPlace(score = "", path = location.pathname + location.search) {
  here = { path, score };
  noteHere();
  // The Back button brings a page back without running it again.
  addEventListener("pageshow", noteHere);
}

/** Two tabs may be on two games, so each tab's own place comes before the phone's last one.
 * @type {() => Place | undefined} */
export const lastPlace = () => tabStore.load("place") ?? store.load("last");

/** @param {string} sheet The address of one that is no more. */
export function forgetPlace(sheet) {
  if (store.load("last")?.path.startsWith(sheet)) store.forget("last");
  if (lastPlace()?.path.startsWith(sheet)) tabStore.keep("place", null);
}

/** Have the choices of language and cards come back with this query, which the server's page did not have.
 * @param {string} query */
export function comeBackWith(query) {
  for (const link of $$("[data-place]")) {
    const search = new URLSearchParams(link.search);
    search.set("next", link.dataset.place.split("?")[0] + query);
    link.search = search;
  }
}
